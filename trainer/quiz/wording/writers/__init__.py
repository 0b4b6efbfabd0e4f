"""A writer for each kind of question."""

from trainer.quiz.wording.writers.betting import BetSizeWriter, MayRaiseWriter, RaiseToWriter, ToCallWriter
from trainer.quiz.wording.writers.irregularity import IrregularityWriter
from trainer.quiz.wording.writers.order import BringInWriter, FirstToActWriter, ShowsFirstWriter
from trainer.quiz.wording.writers.own_hand import ClaimWriter, DiscardWriter, HelpedWriter, NameHandWriter, OutsWriter
from trainer.quiz.wording.writers.payout import PayoutWriter, SidePotWriter
from trainer.quiz.wording.writers.pick import PickWriter
from trainer.quiz.wording.writers.routine import (
    CallBoardWriter,
    CallBringInWriter,
    CallHandWriter,
    HowManyWriter,
    TakeDiscardsWriter,
)
from trainer.quiz.wording.writers.showdown import MiscallWriter, PlaqueWriter, ShowdownWriter
from trainer.quiz.wording.writers.stub import StubWriter
from trainer.quiz.wording.writers.writer import Writer

WRITERS: dict[str, Writer] = {
    "showdown": ShowdownWriter(),
    "bring-in": BringInWriter(),
    "first-to-act": FirstToActWriter(),
    "pick": PickWriter(),
    "plaque": PlaqueWriter(),
    "payout": PayoutWriter(),
    "bet-size": BetSizeWriter(),
    "to-call": ToCallWriter(),
    "raise-to": RaiseToWriter(),
    "may-raise": MayRaiseWriter(),
    "shows-first": ShowsFirstWriter(),
    "short-stub": StubWriter(),
    "irregularity": IrregularityWriter(),
    "miscall": MiscallWriter(),
    "name-hand": NameHandWriter(),
    "helped": HelpedWriter(),
    "outs": OutsWriter(),
    "discard": DiscardWriter(),
    "claim": ClaimWriter(),
    "take-discards": TakeDiscardsWriter(),
    "how-many": HowManyWriter(),
    "call-bring-in": CallBringInWriter(),
    "call-board": CallBoardWriter(),
    "call-hand": CallHandWriter(),
    "side-pot": SidePotWriter(),
}
