"""The table's own words: rounds, stakes, actions and pots."""

from itertools import groupby

from trainer.engine.game import Draw, Game
from trainer.engine.games import GAMES
from trainer.engine.rules.betting import Action, Stakes, Verb
from trainer.engine.rules.routine import BURN, Moves
from trainer.engine.rules.stub import DrawStub
from trainer.phrases import NUMBERS, STREETS, capital, draw_rounds, listed, sentence
from trainer.quiz.drills.procedure.draws import split_moves
from trainer.quiz.model.question import Question


def name_of_round(rules: Game, number: int) -> str:
    return draw_rounds(rules.form.draws)[number] if isinstance(rules.form, Draw) else f"{STREETS[number + 3]} street"


def round_name(question: Question) -> str:
    return name_of_round(question.game, question.round_number)


def form_words(rules: Game) -> str:
    form = rules.form
    words = f"{('Single', 'Double', 'Triple')[form.draws - 1]} draw" if isinstance(form, Draw) else "Stud"
    return f"{words} · split pot" if rules.is_split else words


def look_alike_name(rules: Game) -> str:
    return GAMES[rules.look_alike].name if rules.look_alike else ""


def bet_sizes(rules: Game) -> str:
    """The bet of each round, as in "small, small, big, big"."""
    return ", ".join("small" if number < rules.limit.small_rounds else "big" for number in range(rules.form.rounds))


def action_words(action: Action, own: bool = False) -> str:
    """What a seat does, such as "calls". With `own` it is the reader's action: "call"."""
    if action.verb is Verb.ALL_IN:
        return f"all in for {action.total:,}"
    ending = "" if own else "s"
    return f"bring{ending} in" if action.verb is Verb.BRING_IN else f"{action.verb}{ending}"


def table_talk(action: Action, own: bool = False) -> str:
    """An action as it is shown at the seat, with no amount, since the chips say how much."""
    return "All in" if action.verb is Verb.ALL_IN else capital(action_words(action, own))


def action_clause(action: Action, own: bool = False) -> str:
    words = action_words(action, own)
    if action.verb is Verb.ALL_IN:
        return f"you are {words}" if own else f"seat {action.seat} is {words}"
    return f"you {words}" if own else f"seat {action.seat} {words}"


def round_story(question: Question) -> list[str]:
    only_checks = {action.verb for action in question.actions} == {Verb.CHECK}
    everyone_acted = len(question.actions) == len(question.able)
    if only_checks and everyone_acted and len(question.able) > 2:
        return ["Everyone checks."]
    return [sentence(listed(map(action_clause, question.actions)))] if question.actions else []


def stakes_words(rules: Game, stakes: Stakes) -> str:
    forced = f"bring-in {stakes.bring_in:,}" if rules.is_stud else f"blinds {stakes.small // 2:,} and {stakes.small:,}"
    return f"Limit {stakes.small:,}/{stakes.big:,}, {forced}."


def draw_declared(count: int) -> str:
    """What stands beside a seat that is drawing this many cards."""
    return f"Draws {NUMBERS[count]}" if count else "Stands pat"


def draw_announced(seat: int, count: int) -> str:
    """A player's draw, with what the dealer says of it."""
    if not count:
        return f"Seat {seat} raps the table, and you say, “Pat.”"
    return f"Seat {seat} discards, and you say, “{capital(NUMBERS[count])}.”"


def reshuffle_words(stub: DrawStub) -> str:
    if stub.takes_burns:
        return (
            "The muck, the burns and earlier discards are shuffled for the rest of the draw. This round's discards"
            " stay out, and some of them take the place of the burns"
        )
    return "The muck and earlier discards are shuffled for the rest of the draw, and this round's discards stay out"


def chip_words(question: Question) -> list[str]:
    return [f"The smallest chip in play is {question.chip:,}."] if question.chip > 1 else []


def pot_name(index: int, pots: int) -> str:
    if pots == 1:
        return "Pot"
    if index == 0:
        return "Main pot"
    return "Side pot" if pots == 2 else f"Side pot {index}"


def moves_words(question: Question, moves: Moves) -> str:
    taken, dealt = split_moves(question, moves)
    seats = "seats" if len(taken) > 1 else "seat"
    steps = [f"take the discards from {seats} {listed(taken)}" if taken else "take nothing"]
    for move, run in groupby(dealt):
        count = NUMBERS[min(len(list(run)), len(NUMBERS) - 1)]
        steps.append(f"burn {count}" if move == BURN else f"deal {count} to seat {move}")
    return "; ".join(steps)


def share_words(share: float) -> str:
    return f"{share:.0%}"
