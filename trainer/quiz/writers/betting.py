"""Prices, bet sizes and the right to raise, in words."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from trainer.engine.citations import Cite
from trainer.engine.rules.betting import Betting, Verb
from trainer.phrases import NUMBERS, capital, counted, listed, sentence
from trainer.quiz.drills.betting import betting_now, stakes_of
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.sources import cap_source
from trainer.quiz.talk.table import bet_sizes, round_name, round_story, stakes_words
from trainer.quiz.writers.writer import Writer

_SHORT_COMPLETION = (
    "No book says whether an all-in that falls short of completing the bring-in can count as a bet. "
    "Here it counts if it is half a bet or more."
)
_STEP_NAMES = {Verb.COMPLETE: "the completion", Verb.RAISE: "a raise"}


class _AllIn(NamedTuple):
    total: int
    increase: int
    """How much the all-in is over the last full bet."""


def _last_all_in(question: Question) -> _AllIn | None:
    """The last all-in that put the price up."""
    for count in range(len(question.actions), 0, -1):
        action = question.actions[count - 1]
        if action.verb is Verb.ALL_IN:
            before = betting_now(replace(question, actions=question.actions[: count - 1]))
            if action.total > max(before.level, before.bring_in):
                return _AllIn(action.total, action.total - before.full)
    return None


def _short_post(question: Question) -> int | None:
    """What the bring-in or the big blind put in, if it was all in for less."""
    betting = betting_now(replace(question, actions=()))
    due = betting.bring_in or betting.forced
    for action in question.actions:
        is_big_blind = betting.is_short_blind(action) and betting.chips[action.seat - 1] == due
        if (betting.bring_in or is_big_blind) and action.verb is Verb.ALL_IN and action.total < due:
            return action.total
        betting = betting.after(action)
    return None


def _price_story(question: Question) -> str:
    """How the price came to be what it is."""
    betting = betting_now(replace(question, actions=()))
    stud = question.game.is_stud
    forced = "the bring-in" if stud else "the big blind"
    steps = [f"{forced} is {betting.level:,}"] if betting.level else []
    sources = list[Cite]()
    for action in question.actions:
        before = betting
        betting = betting.after(action)
        if betting.level > before.level:
            name = forced if betting.level == betting.forced else _STEP_NAMES.get(action.verb, f"the {action.verb}")
            steps.append(f"{name} {'makes it' if steps else 'is'} {betting.level:,}")
        if action.verb is Verb.COMPLETE:
            sources.append(_completion_source(before))
    if question.round_number == 1 and question.table.has_open_pair:
        sources.append(Cite.OPEN_PAIR)
    size = "small" if betting.bet == stakes_of(question).small else "big"
    words = f"This round is played for the {size} bet of {betting.bet:,}"
    if steps:
        words += f": {listed(steps)}"
    if sources:
        words += f" ({', '.join(map(str, sources))})"
    words += "."
    if not betting.graded:
        words += f" {_SHORT_COMPLETION}"
    if (short := _short_post(question)) and betting.level >= betting.forced:
        source = Cite.SHORT_BRING_IN if stud else Cite.SHORT_BLIND
        words += (
            f" {capital(forced)} is all in for {short:,}, but the others owe the full {betting.forced:,} ({source})."
        )
    return words


def _completion_source(betting: Betting) -> Cite:
    return Cite.SHORT_ALL_IN if betting.faces_short_all_in else Cite.COMPLETION


class BettingWriter(Writer):
    def details(self, question: Question) -> list[str]:
        return [stakes_words(question.rules, stakes_of(question))]

    def narration(self, question: Question) -> list[str]:
        return round_story(question)

    def facts(self, slip: Slip) -> Mapping[str, object]:
        all_in = _last_all_in(slip.question)
        return {
            **stakes_of(slip.question)._asdict(),
            "given": slip.given,
            "all_in": all_in.total if all_in else None,
            "short_post": _short_post(slip.question) or "less",
        }

    def _priced(self, question: Question, clause: str, last_step: str) -> Reason:
        """The reason for a price. Where no book settles it, even the short form gives the other right price."""
        working = f"{_price_story(question)} {last_step}"
        other_prices = self.drill.right_replies(question, self.drill.parts(question)[0])[1:]
        if not other_prices:
            return Reason(clause, working=working)
        doubt = f"No book says that this all-in counts as a bet, so {other_prices[0]:,} is right too"
        return Reason(
            f"{sentence(clause)} {doubt}", working=f"{working} If it does not count, it is {other_prices[0]:,}."
        )


class ToCallWriter(BettingWriter):
    def prompt(self, question: Question) -> str:
        return f"How much more must seat {betting_now(question).seat} put in to call?"

    def outcome(self, question: Question) -> str:
        return f"it is {self.drill.right_reply(question):,} to call"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        betting = betting_now(question)
        already = betting.chips[betting.seat - 1]
        held = f"put in {already:,} already" if already else "put in nothing yet"
        owes = f"seat {betting.seat} has {held}, and owes {betting.to_call:,}"
        if betting.level < betting.forced:
            alone = Reason(
                f"nobody else has chips, so the all-in is called for the {betting.level:,} that it put in",
                Cite.SHORT_POST_ALONE,
            )
            source = Cite.SHORT_BRING_IN if question.game.is_stud else Cite.SHORT_BLIND
            in_full = Reason(
                f"going to the full {betting.forced:,} is right too, and the rest comes straight back", source
            )
            brief = f"{alone.short} {capital(in_full.clause)}"
            return Reason(brief, working=f"{alone.full} {sentence(owes)} {in_full.full}")
        price = f"staying in costs {already + betting.to_call:,} on this round"
        return self._priced(question, f"{price}: {owes}", sentence(owes))


class RaiseToWriter(BettingWriter):
    def prompt(self, question: Question) -> str:
        betting = betting_now(question)
        return f"Seat {betting.seat} {betting.raise_verb}s. What does that make it in all?"

    def outcome(self, question: Question) -> str:
        return f"that makes it {self.drill.right_reply(question):,}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        betting = betting_now(question)
        all_in = _last_all_in(question)
        if betting.raise_verb is Verb.RAISE and betting.faces_short_all_in:
            completes = Reason(
                f"the all-in added under half a bet, so it can only be completed, to {betting.raise_to:,}",
                Cite.SHORT_ALL_IN,
            )
            return self._priced(question, completes.clause, completes.full)
        if betting.raise_verb is not Verb.RAISE:
            source = _completion_source(betting) if betting.raise_verb is Verb.COMPLETE else None
            whole = Reason(f"seat {betting.seat} brings it to one whole bet, {betting.raise_to:,}", source)
            return self._priced(question, whole.clause, whole.full)
        counts = ""
        if all_in and all_in.total == betting.full and betting.graded:
            counts = f"The all-in is half a bet or more, so it counts as a full one ({Cite.SHORT_ALL_IN}). "
        adds = Reason(f"a raise adds {betting.bet:,} to {betting.full:,}, which is {betting.raise_to:,}")
        return self._priced(question, adds.clause, counts + adds.full)


class BetSizeWriter(BettingWriter):
    def prompt(self, question: Question) -> str:
        return "Is this round played for the small bet or the big bet?"

    def outcome(self, question: Question) -> str:
        return f"it is the {self.drill.right_reply(question)} bet, {betting_now(question).bet:,}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        if not question.game.is_stud:
            rounds = f"The {NUMBERS[question.game.form.rounds]} rounds go {bet_sizes(question.rules)}"
            return Reason(f"{rounds}, and this is the one {round_name(question)}")
        street = f"bets are small on third and fourth street and big after that, and this is {round_name(question)}"
        paired = question.round_number == 1 and question.table.has_open_pair
        return Reason(f"{street}, pair or no pair", Cite.OPEN_PAIR) if paired else Reason(street)


class MayRaiseWriter(BettingWriter):
    def prompt(self, question: Question) -> str:
        return f"May seat {betting_now(question).seat} raise?"

    def outcome(self, question: Question) -> str:
        betting = betting_now(question)
        return f"seat {betting.seat} may {'raise' if betting.may_raise else 'only call or fold'}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        betting = betting_now(question)
        all_in = _last_all_in(question)
        limit = betting.limit
        book = cap_source(question.rules)
        if betting.is_option and betting.may_raise:
            return Reason("Nobody has raised, and the big blind has not acted yet, so it has the option", Cite.OPTION)
        has_blinds = not question.game.is_stud and question.round_number == 0
        bet = "a bet (the big blind)" if has_blinds else "a bet"
        so_far = f"there has been {bet} and {counted(max(betting.full_bets - 1, 0), 'raise')}"
        if betting.is_capped:
            capped = f"{so_far}, which is the cap"
            if len(betting.able) != 2:
                return Reason(capped, book)
            if limit.cap_lifts_mid_round:
                return Reason(f"{capped}, and it was reached before it came down to two", book)
            return Reason(f"{capped}, and the round did not begin heads-up", book)
        if len(betting.able) < 2:
            return Reason("Everyone else is all in, so there is nobody to raise")
        if all_in and all_in.total == betting.level:
            size = f"The all-in puts the price up by {all_in.increase:,} on a round of {betting.bet:,}, which is"
            if betting.level == betting.full:
                return Reason(f"{size} half a bet or more, so the betting is open to everyone", Cite.SHORT_ALL_IN)
            acted = "has acted already" if betting.seat in betting.closed_to else "has yet to act"
            return Reason(f"{size} under half a bet, and seat {betting.seat} {acted}", Cite.SHORT_ALL_IN)
        if betting.heads_up:
            how = "is down to two players" if limit.cap_lifts_mid_round else "began heads-up"
            return Reason(f"{so_far}, but the round {how}, so there is no cap", book)
        if not betting.full_bets:
            return Reason("There has been no full bet yet, so the betting is open")
        return Reason(f"{so_far}, and the cap is a bet and {limit.raises} raises", book)
