"""Which source to cite, where that depends on the game or on the room."""

from trainer.engine.cards import Ace
from trainer.engine.citations import Cite
from trainer.engine.game import Game, Stud


def bring_in_source(rules: Game) -> Cite:
    if isinstance(rules.form, Stud) and rules.form.bring_in.ace is Ace.HIGH:
        return Cite.BRING_IN_INFERRED if rules.is_split else Cite.BRING_IN_ACE_HIGH
    return Cite.BRING_IN


def equal_boards_source(rules: Game) -> Cite:
    if isinstance(rules.form, Stud) and rules.form.boards.ties_by_suit:
        return Cite.TIED_BOARDS_BY_SUIT
    return Cite.TIED_BOARDS


def cap_source(rules: Game) -> Cite:
    return Cite.CAP_OF_THREE if rules.limit.cap_lifts_mid_round else Cite.CAP


def miscall_source(rules: Game) -> str:
    return (Cite.CARDS_SPEAK if rules.is_stud else Cite.DRAW_MISCALL).in_game(rules.id)


def odd_half_source(rules: Game) -> str:
    if rules.is_stud:
        return Cite.ODD_CHIP_TO_LOW.in_game(rules.id)
    sources = {"high": Cite.ODD_CHIP_TO_HIGH, "low": Cite.ODD_CHIP_TO_FIVE, None: Cite.ODD_CHIP_BY_POSITION}
    return sources[rules.pots.odd_half].source
