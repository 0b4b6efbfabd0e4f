"""The pages of Learn, and a search over them that forgives spelling."""

import re
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from trainer.engine.games import GAMES
from trainer.quiz.kinds import SKILLS, skill_of
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.lessons.glossary import glossary
from trainer.study.lessons.passages import full_rules, notes, remedy
from trainer.study.lessons.side_by_side import TITLE

NEAR_MISS = 0.78
MAX_QUERY = 80


class Topic(NamedTuple):
    address: str
    title: str
    section: str
    names: tuple[str, ...] = ()
    text: str = ""


@cache
def topics() -> list[Topic]:
    found = [
        Topic("games", "Your games", "", (TITLE, "look-alike games", "compare", "differences", "print")),
        Topic("deals", "Super and Pineapple", "", ("super deal", "pineapple deal", "discard", "three cards down")),
        Topic("glossary", "Glossary", ""),
    ]
    for game in GAMES.values():
        text = " ".join([notes(game).intro, *(part for passage in full_rules(game) for part in passage)])
        found.append(
            Topic(f"game/{game.id}", game.name, "Games", (game.id, *game.also_called), f"{text} How good is it?")
        )
    for p in sorted(PITFALLS.values(), key=lambda pitfall: (SKILLS.index(skill_of(pitfall)), pitfall.name)):
        found.append(
            Topic(
                f"pitfall/{p.id}",
                p.name,
                f"Pitfalls: {skill_of(p).lower()}",
                (p.id,),
                f"{p.habit} {p.rule} {remedy(p)}",
            )
        )
    return found + [Topic(f"glossary/{t.name}", t.name, "Glossary", t.also, t.text) for t in glossary().terms]


def _plain(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _score(topic: Topic, query: str) -> float:
    """From 4 for one of the topic's very names, down to 1 for words in its text, and 0 for no match."""
    wanted = _plain(query)
    names = [_plain(name) for name in (topic.title, *topic.names)]
    if wanted in names:
        return 4
    if any(wanted in name for name in names):
        return 3
    if (likeness := max(SequenceMatcher(None, wanted, name).ratio() for name in names)) >= NEAR_MISS:
        return 1 + likeness
    text = f"{topic.title} {topic.text}".casefold()
    return 1 if all(word in text for word in query.casefold().split()) else 0


def search(query: str) -> list[Topic]:
    """The best matches first."""
    query = query[:MAX_QUERY]
    scores = {topic: _score(topic, query) for topic in topics()} if _plain(query) else {}
    return sorted((topic for topic in scores if scores[topic]), key=lambda topic: -scores[topic])
