"""The table's own words: rounds, stakes, actions and pots."""

from trainer.engine.game import Draw, Game
from trainer.engine.games import GAMES
from trainer.engine.rules.betting import Action, Stakes, Verb
from trainer.phrases import STREETS, draw_rounds, listed, sentence
from trainer.quiz.model.question import Question

_VERBS = {Verb.BRING_IN: "brings in", Verb.ALL_IN: "all in for {total:,}"}


def round_name(question: Question) -> str:
    form, number = question.game.form, question.round_number
    return draw_rounds(form.draws)[number] if isinstance(form, Draw) else f"{STREETS[number + 3]} street"


def form_words(rules: Game) -> str:
    form = rules.form
    words = f"{('Single', 'Double', 'Triple')[form.draws - 1]} draw" if isinstance(form, Draw) else "Stud"
    return f"{words} · split pot" if rules.is_split else words


def look_alike_name(rules: Game) -> str:
    return GAMES[rules.look_alike].name if rules.look_alike else ""


def bet_sizes(rules: Game) -> str:
    """Round by round, as in "small, small, big, big"."""
    return ", ".join("small" if number < rules.limit.small_rounds else "big" for number in range(rules.form.rounds))


def action_words(action: Action) -> str:
    return _VERBS.get(action.verb, f"{action.verb}s").format(total=action.total)


def action_clause(action: Action) -> str:
    verb = f"is {action_words(action)}" if action.verb is Verb.ALL_IN else action_words(action)
    return f"seat {action.seat} {verb}"


def round_story(question: Question) -> list[str]:
    if len(question.actions) == len(question.able) > 2 and {a.verb for a in question.actions} == {Verb.CHECK}:
        return ["Everyone checks."]
    return [sentence(listed(map(action_clause, question.actions)))] if question.actions else []


def stakes_words(rules: Game, stakes: Stakes) -> str:
    forced = f"bring-in {stakes.bring_in:,}" if rules.is_stud else f"blinds {stakes.small // 2:,} and {stakes.small:,}"
    return f"Limit {stakes.small:,}/{stakes.big:,}, {forced}."


def chip_words(question: Question) -> list[str]:
    return [f"The smallest chip in play is {question.chip:,}."] if question.chip > 1 else []


def pot_name(index: int, pots: int) -> str:
    if pots == 1:
        return "Pot"
    return "Main pot" if index == 0 else "Side pot" if pots == 2 else f"Side pot {index}"
