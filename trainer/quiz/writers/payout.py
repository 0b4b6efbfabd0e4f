"""Who is paid what, and why, in words."""

from collections.abc import Collection, Mapping, Sequence

from trainer.engine.citations import Cite
from trainer.engine.rules.odd_chips import is_in_doubt
from trainer.engine.rules.pots import Award, OddChip, Share
from trainer.phrases import listed, seat_words, sentence, uncapital
from trainer.quiz.drills.payout import KILLED, POTS_BUILT, bettors, losers, payout, payout_is_graded
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Part, Question, Reply, Slip
from trainer.quiz.talk.hands import half_reason, one_beats_the_other
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.sources import odd_half_source
from trainer.quiz.talk.table import chip_words, pot_name
from trainer.quiz.writers.writer import Writer


def _award_words(question: Question, award: Award, name: str, among: bool) -> str:
    who = f", between {seat_words(award.pot.seats)}" if among else ""
    shares = "; ".join(_share_words(question, award, share) for share in award.shares)
    return " ".join([f"{name} ({award.pot.chips:,}{who}): {shares}.", *(r.full for r in _odd_reasons(question, award))])


def _odd_reasons(question: Question, award: Award) -> list[Reason]:
    between = [_odd_half_words(question, award, award.odd_half.id)] if award.odd_half else []
    return between + [_odd_chip_words(question, s, len(award.shares) > 1) for s in award.shares if s.odd_chips]


def _in_brief(awards: Sequence[Award]) -> str:
    """Where each pot goes, or each half if there is only one pot or it is quartered."""

    def goes(seats: Collection[int]) -> str:
        return f"is shared by {seat_words(seats)}" if len(seats) > 1 else f"goes to {seat_words(seats)}"

    def each_half(award: Award) -> str:
        return listed(f"the {s.half.id}'s {sum(s.paid.values()):,} {goes(s.paid)}" for s in award.shares if s.half)

    if len(awards) == 1 and len(awards[0].shares) > 1:
        return each_half(awards[0])
    clauses = []
    separate = False
    for index, award in enumerate(awards):
        name = pot_name(index, len(awards)).lower()
        is_numbered = len(awards) > 2 and index > 0
        pot = f"{name} of {award.pot.chips:,}" if is_numbered else f"the {name} of {award.pot.chips:,}"
        winners = {frozenset(share.paid) for share in award.shares}
        if len(winners) > 1 and any(len(seats) > 1 for seats in winners):  # It is not shared equally.
            clauses.append(f"in {pot} {each_half(award)}")
            separate = True
        else:
            clauses.append(f"{pot} {goes(frozenset().union(*winners))}")
    return "; ".join(clauses) if separate else listed(clauses)


def _share_words(question: Question, award: Award, share: Share) -> str:
    seats = sorted(share.paid)
    amounts = listed(f"{share.paid[seat]:,}" for seat in seats)
    if share.half is None:
        return f"nobody qualifies either way, so {seat_words(seats)} share it, for {amounts} ({Cite.NO_QUALIFIER})"
    cards = question.holdings[seats[0]]
    hand = share.half.ranking.read(cards).name
    what = f"the {share.half.id}" if len(award.shares) > 1 else "it"
    if question.game.is_split and len(award.shares) == 1:
        won = [half for half in question.rules.halves if half is share.half or half.qualifies(cards)]
        what = "it all"
        hand = listed(f"{half.ranking.read(cards).name} for the {half.id}" for half in won)
    if len(seats) > 1:
        return f"{seat_words(seats)} share {what} with {hand}, for {amounts}"
    return f"seat {seats[0]} wins {what} with {hand}" + (f", for {amounts}" if len(award.shares) > 1 else "")


def _chip_name(question: Question) -> str:
    return "chip" if question.chip == 1 else f"chip of {question.chip:,}"


def _odd_half_words(question: Question, award: Award, lucky: str) -> Reason:
    odd_chip = f"odd {_chip_name(question)}"
    source = odd_half_source(question.rules)
    if question.rules.pots.odd_half == "high" and not payout_is_graded(question):
        return Reason(f"The {odd_chip} between the halves goes to the high, or in a mix of games by position", source)
    if question.rules.pots.odd_half:
        return Reason(f"The {odd_chip} between the halves goes to the {lucky}", source)
    first, *others = {next(iter(share.paid)) for share in award.shares}  # Each half's first winner from the button.
    if others:
        return Reason(f"The {lucky} half has the {odd_chip}: its winner is first from the button", source)
    return Reason(
        f"Seat {first} is first from the button in both halves, so the {lucky} half has the {odd_chip}", "inferred"
    )


def _odd_chip_words(question: Question, share: Share, halved: bool) -> Reason:
    pots = question.rules.pots
    lucky = list(share.paid)[: share.odd_chips]
    odd = f"Within the {share.half.id}, the odd" if halved and share.half else "The odd"
    chips = f"{odd} {_chip_name(question)} goes" if len(lucky) == 1 else f"{odd} chips go"
    if pots.among_ties is OddChip.POSITION or not share.half:
        return Reason(f"{chips} to {seat_words(lucky)}, first clockwise from the button", Cite.ODD_CHIP_BY_POSITION)
    cards = listed(f"seat {s}'s {pots.claim_cards(share.half, question.holdings[s])[0].name}" for s in lucky)
    if pots.among_ties is OddChip.LOWEST_OF_SEVEN:
        return Reason(f"{chips} to {cards}, the lowest by suit of all the cards", Cite.ODD_CHIP_BY_LOWEST)
    by_card = f"{chips} to {cards}, the highest by suit of the cards that play"
    if is_in_doubt(pots, share, question.holdings):
        return Reason(f"{by_card}, but no book covers this case, so another of the tied hands may have it")
    return Reason(by_card, Cite.ODD_CHIP_BY_CARD)


def _why_not(question: Question, given: Sequence[int] | None) -> list[Reason]:
    """For each half, what beats a seat that the learner paid too much."""
    totals = payout(question, question.rules).totals(len(question.seats))
    overpaid = [seat for seat in question.live if given and given[seat - 1] > totals[seat - 1] + question.chip]
    reasons = []
    for half in question.rules.halves:
        result = half_result(question, question.rules, half.id)
        beaten = tuple(seat for seat in overpaid if seat not in result.winners)
        if beaten and result.winners:
            clause = f"for the {half.id}, {one_beats_the_other(result, beaten[0])}"
            reasons.append(Reason(clause, working=half_reason(result, question.holdings, beaten).full))
    return reasons


class PayoutWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "Kill the losing hands, and pay the pot." if question.swept else "Pay the pot."

    def details(self, question: Question) -> list[str]:
        return chip_words(question)

    def outcome(self, question: Question) -> str:
        return listed(
            f"{chips:,} to seat {seat}" for seat, chips in enumerate(self.drill.right_reply(question), 1) if chips
        )

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        awards, returned = payout(question, question.rules)
        if not awards:
            return Reason(f"everyone else has folded, so {seat_words(returned)} takes the pot with no showdown")
        lines = [f"Nobody called seat {seat}'s last {chips:,}, so it goes back." for seat, chips in returned.items()]
        for index, award in reversed(list(enumerate(awards))):
            lines.append(_award_words(question, award, pot_name(index, len(awards)), len(awards) > 1))
        working = "\n".join([*lines, *(reason.full for reason in _why_not(question, given))])
        errors = [abs(paid - due) for paid, due in zip(given or (), self.drill.right_reply(question), strict=False)]
        odd = [uncapital(reason.clause) for award in awards for reason in _odd_reasons(question, award)]
        by_a_chip = odd and max(errors, default=0) == question.chip
        return Reason("; ".join(odd) if by_a_chip else _in_brief(awards), working=working)

    def objections(self, question: Question, part: Part, given: Reply) -> list[Reason]:
        errors = []
        for seat, (paid, due) in enumerate(zip(given, self.drill.right_reply(question), strict=True), 1):
            if paid != due:
                errors.append(f"{abs(paid - due):,} too {'much' if paid > due else 'little'} to seat {seat}")
        return [Reason(f"that pays {listed(errors)}"), self.reason(question, part, given), *_why_not(question, given)]

    def facts(self, slip: Slip) -> Mapping[str, object]:
        excess = [given - right for given, right in zip(slip.given, self.drill.right_reply(slip.question), strict=True)]
        return {"overpaid": f"seat {excess.index(max(excess)) + 1}"}

    def slip_clause(self, slip: Slip, pitfall: Pitfall) -> str:
        own = slip.question.ask in pitfall.asks
        return super().slip_clause(slip, pitfall) if own else pitfall.finding(slip.part.rules)

    def working(self, question: Question, answer: Answer) -> str:
        beaten = set(losers(question))
        killed = set(answer.get(KILLED, beaten))
        if killed != beaten:
            seat = min(killed.symmetric_difference(beaten))
            if seat in beaten:
                return f"seat {seat} wins nothing, so that hand is killed before any pot is pushed ({Cite.KILLING})"
            return f"you killed seat {seat}, who wins part of a pot"
        pots = [award.pot.chips for award in payout(question, question.rules).awards]
        return f"you built {listed(answer[POTS_BUILT])}, but the pots are {listed(pots)}"


def _shortest(question: Question) -> tuple[int, int]:
    """The live seat with the least in front, and how much that is."""
    return min(bettors(question).items(), key=lambda pair: pair[1])


class SidePotWriter(Writer):
    def prompt(self, question: Question) -> str:
        """It names no pot, since with one side pot open already all of these bets go on the side."""
        short, _ = _shortest(question)
        on_the_side = f"How much of these bets goes on the side, where seat {short} cannot win it?"
        return f"The round is over, and seat {short} is all in. {on_the_side}"

    def narration(self, question: Question) -> list[str]:
        return [sentence(listed(f"seat {seat} has {n:,} in front" for seat, n in enumerate(question.put_in, 1) if n))]

    def outcome(self, question: Question) -> str:
        return f"{self.drill.right_reply(question):,} is kept apart from what seat {_shortest(question)[0]} can win"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        short, level = _shortest(question)
        over = []
        for seat in (*question.live, *sorted(question.out)):
            if (excess := question.put_in[seat - 1] - level) > 0:
                folded = ", who has folded" if seat in question.out else ""
                over.append(f"{excess:,} from seat {seat}{folded}")
        return Reason(f"seat {short} can win only {level:,} of each bet, which leaves {listed(over)}")
