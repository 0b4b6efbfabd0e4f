"""Why the rules do not allow an action."""

from trainer.engine.citations import Cite
from trainer.engine.game import Game
from trainer.engine.rules.betting import Betting, Verb
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.sources import cap_source


def why_not(rules: Game, betting: Betting, verb: Verb) -> Reason | None:
    """Why the seat that is next to act may not do this, said to that player. None if they may."""
    if verb in betting.allowed:
        return None
    if betting.bring_in:
        forced = f"you must bring in for {betting.bring_in:,} or complete to {betting.bet:,}"
        return Reason(f"your door card is the highest, so {forced}", Cite.BRING_IN)
    if verb is Verb.CHECK:
        return Reason(f"you cannot check when there is a bet to you: it is {betting.to_call:,} to call")
    if verb is Verb.CALL:
        return Reason("there is nothing to call, so you stay in by checking")
    if betting.is_capped:
        return Reason(f"the betting is capped at a bet and {betting.limit.raises} raises", cap_source(rules))
    if not betting.may_raise:
        return Reason("the betting is not open to you again, so you can only call or fold", Cite.SHORT_ALL_IN)
    if betting.raise_verb is Verb.COMPLETE:
        return Reason(f"the bring-in is not raised but completed, to {betting.bet:,}", Cite.COMPLETION)
    if betting.raise_verb is Verb.BET:
        return Reason(f"nobody has bet, so there is nothing to raise: you may bet {betting.raise_to:,}")
    return Reason(f"there is a bet already, so putting in more is a raise, to {betting.raise_to:,}")
