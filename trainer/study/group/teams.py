"""The names of an evening's teams. Letter case does not make another team."""

from collections.abc import Sequence

from trainer.engine.errors import Refused, quoted
from trainer.formats.results import tidy_name

MAX_TEAMS = 9
MAX_TEAM_NAME = 40


def tidy_team(typed: str) -> str:
    return tidy_name(typed, "team's name", MAX_TEAM_NAME)


def place_of(name: str, teams: Sequence[str]) -> int | None:
    return next((place for place, team in enumerate(teams) if team.casefold() == name.casefold()), None)


def read_teams(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if len(names) > MAX_TEAMS:
        raise Refused(f"that is {len(names)} teams, and the keys 1 to {MAX_TEAMS} can score only {MAX_TEAMS}")
    if long := next((name for name in names if len(name) > MAX_TEAM_NAME), None):
        raise Refused(f"{quoted(long, 20)} has {len(long)} characters, and a team's name may have {MAX_TEAM_NAME}")
    teams: list[str] = []
    for name in filter(None, map(tidy_team, names)):
        if place_of(name, teams) is not None:
            raise Refused(f"two teams are called {quoted(name, MAX_TEAM_NAME)}")
        teams.append(name)
    return teams
