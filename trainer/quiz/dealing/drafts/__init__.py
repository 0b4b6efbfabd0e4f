"""A drafter for each kind of question."""

from trainer.quiz.dealing.drafts.betting import PRICE_BAITS, BettingDrafter, ShowsFirstDrafter
from trainer.quiz.dealing.drafts.drafter import Drafter
from trainer.quiz.dealing.drafts.irregularity import IrregularityDrafter
from trainer.quiz.dealing.drafts.order import BringInDrafter, CallBoardDrafter, FirstToActDrafter
from trainer.quiz.dealing.drafts.own_hand import ClaimDrafter, DiscardDrafter, OwnHandDrafter
from trainer.quiz.dealing.drafts.payout import PayoutDrafter, SidePotDrafter
from trainer.quiz.dealing.drafts.procedure import HowManyDrafter, StubDrafter, TakeDiscardsDrafter
from trainer.quiz.dealing.drafts.showdown import MiscallDrafter, PickDrafter, PlaqueDrafter, ShowdownDrafter
from trainer.quiz.drills.announce import CallHand
from trainer.quiz.drills.betting import BetSize, MayRaise, RaiseTo, ToCall
from trainer.quiz.drills.own_hand import Helped, NameHand, Outs
from trainer.quiz.model.pitfall import Bait

DRAFTERS: dict[str, Drafter] = {
    "showdown": ShowdownDrafter(),
    "bring-in": BringInDrafter(),
    "first-to-act": FirstToActDrafter(),
    "pick": PickDrafter(),
    "plaque": PlaqueDrafter(),
    "payout": PayoutDrafter(),
    "bet-size": BettingDrafter(BetSize(), (None, None, Bait.PAIR)),
    "to-call": BettingDrafter(ToCall(), PRICE_BAITS),
    "raise-to": BettingDrafter(RaiseTo(), PRICE_BAITS),
    "may-raise": BettingDrafter(MayRaise(), (*(Bait.CAP, Bait.SHORT_ALL_IN) * 4, Bait.OPTION)),
    "shows-first": ShowsFirstDrafter(),
    "short-stub": StubDrafter(),
    "irregularity": IrregularityDrafter(),
    "miscall": MiscallDrafter(),
    "name-hand": OwnHandDrafter(NameHand()),
    "helped": OwnHandDrafter(Helped()),
    "outs": OwnHandDrafter(Outs()),
    "discard": DiscardDrafter(),
    "claim": ClaimDrafter(),
    "take-discards": TakeDiscardsDrafter(),
    "how-many": HowManyDrafter(),
    "call-bring-in": BringInDrafter(),
    "call-board": CallBoardDrafter(),
    "call-hand": OwnHandDrafter(CallHand()),
    "side-pot": SidePotDrafter(),
}
