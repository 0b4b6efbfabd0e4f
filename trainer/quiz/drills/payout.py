"""Pay the pot: halves, quarters, odd chips and side pots."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.pots import Award, OddChip, Payout, Share
from trainer.quiz.checks import check_whole_hands
from trainer.quiz.drill import Drill, Slip, View, with_folds
from trainer.quiz.drills.showdown import ruling
from trainer.quiz.pitfall import Bait, Pitfall
from trainer.quiz.question import Answer, Kind, Part, Question, Reply
from trainer.quiz.reasons import half_reason
from trainer.quiz.scene import Caption, Pile, Scene, Seat, lay_out, shown_down
from trainer.quiz.shapes import Pack, close, equal, natural, twin
from trainer.quiz.words import capital, counted, listed, seat_words, sentence


def payout(question: Question, rules: Game) -> Payout:
    if len(question.live) == 1:  # Nobody called, so there is no showdown.
        return Payout((), dict.fromkeys(question.live, sum(question.put_in)))
    return rules.pots.pay(rules.halves, question.holdings, question.put_in, question.button_seat)


def is_graded(question: Question) -> bool:
    shares = (share for award in payout(question, question.rules).awards for share in award.shares)
    return all(question.rules.pots.is_graded(share, question.holdings) for share in shares)


def pot_name(index: int, pots: int) -> str:
    if pots == 1:
        return "Pot"
    return "Main pot" if index == 0 else "Side pot" if pots == 2 else f"Side pot {index}"


def _award_words(question: Question, award: Award, name: str, among: bool) -> str:
    who = f", between {seat_words(award.pot.seats)}" * among
    shares = "; ".join(_share_words(question, award, share) for share in award.shares)
    words = [f"{name} ({counted(award.pot.chips, 'chip')}{who}): {shares}."]
    if len(award.shares) > 1 and award.pot.chips % 2:
        words.append(_odd_half_words(question, award))
    words += [_odd_chip_words(question, share, len(award.shares) > 1) for share in award.shares if share.odd_chips]
    return " ".join(words)


def _share_words(question: Question, award: Award, share: Share) -> str:
    seats = sorted(share.paid)
    cards = question.holdings[seats[0]]
    hand = share.half.ranking.read(cards).name
    what = f"the {share.half.id}" if len(award.shares) > 1 else "it"
    if question.game.is_split and len(award.shares) == 1:
        won = [half for half in question.rules.halves if half is share.half or half.qualifies(cards)]
        what, hand = "it all", listed(f"{half.ranking.read(cards).name} for the {half.id}" for half in won)
    amounts = listed(f"{share.paid[seat]:,}" for seat in seats)
    if len(seats) > 1:
        return f"{seat_words(seats)} share {what} with {hand}, for {amounts}"
    return f"seat {seats[0]} wins {what} with {hand}" + f", for {amounts}" * (len(award.shares) > 1)


def _odd_half_words(question: Question, award: Award) -> str:
    lucky = max(award.shares, key=lambda share: share.chips).half.id
    if question.rules.pots.odd_half:
        return f"The odd chip between the halves goes to the {lucky}."
    first, *others = {next(iter(share.paid)) for share in award.shares}
    if others:
        return f"The {lucky} half has the odd chip: its winner is first from the button (WSOP 153)."
    return f"Seat {first} is first from the button in both halves, so the {lucky} half has the odd chip (inferred)."


def _odd_chip_words(question: Question, share: Share, halved: bool) -> str:
    pots, lucky = question.rules.pots, list(share.paid)[: share.odd_chips]
    chips = f"Within the {share.half.id}, the odd" if halved else "The odd"
    chips += " chip goes" if len(lucky) == 1 else " chips go"
    if pots.among_ties is OddChip.POSITION:
        return f"{chips} to {seat_words(lucky)}, first clockwise from the button."
    cards = listed(f"seat {s}'s {pots.claim_cards(share.half, question.holdings[s])[0].name}" for s in lucky)
    if pots.among_ties is OddChip.LOWEST_OF_SEVEN:
        return f"{chips} to {cards}, the lowest by suit of all the cards (Robert's Rules)."
    source = "WSOP 153" if pots.is_graded(share, question.holdings) else "inferred: no book covers this case"
    return f"{chips} to {cards}, the highest by suit of the cards that play ({source})."


def _why_not(question: Question, given: Sequence[int] | None) -> list[str]:
    """Why a seat that the learner paid, and that wins nothing, loses each half."""
    totals = payout(question, question.rules).totals(len(question.seats))
    losers = tuple(seat for seat in question.live if given and given[seat - 1] and not totals[seat - 1])
    halves = question.rules.halves if losers else ()
    return [half_reason(ruling(question, question.rules, half.id), question.holdings, losers) for half in halves]


class PayThePot(Drill):
    id = "payout"
    name = "Pay the pot"
    skill = "Paying the pot"
    keys = ("put_in",)
    also_diagnoses = ("showdown",)

    def check(self, question: Question) -> None:
        put_in = question.put_in
        if len(put_in) != len(question.seats):
            raise Refused(f'"put_in" needs an amount for each of the {len(question.seats)} seats')
        if broke := [seat for seat in question.live if not put_in[seat - 1]]:
            raise Refused(f"{seat_words(broke)} cannot be in the hand with nothing put in")
        most = max(put_in[seat - 1] for seat in question.live)
        if over := [seat for seat in sorted(question.out) if put_in[seat - 1] > most]:
            raise Refused(f"seat {over[0]} cannot have folded after putting in more than any live seat")
        if len(question.live) > 1:
            check_whole_hands(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("paid", "Paid", Kind.CHIPS, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[tuple[int, ...]]:
        return (payout(question, rules).totals(len(question.seats)),)

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return (*question.game.own_house_rules, "stud-odd-chip", "draw-odd-chip")

    def usual_seats(self, rules: Game) -> range:
        return range(3, 6)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        bait = bait or rng.choice((Bait.SIDE_POT, Bait.SIDE_POT, Bait.TWINS, Bait.ODD_CHIP))
        live = min(seats, rng.choice((3, 3, 4) if bait is Bait.SIDE_POT else (2, 2, 3)))
        table, pack = with_folds(rng, blank, seats, live), Pack(rng, blank.rules)
        hands = [natural(pack)]
        rivals = (twin, twin, equal, close) if bait is Bait.TWINS else (natural, natural, natural, close, twin)
        hands += [(natural if n else rng.choice(rivals))(pack, hands[0]) for n in range(live - 1)]
        rng.shuffle(hands)

        bet = rng.choice((2, 4, 6, 10, 20))
        level = int(blank.game.is_stud) + bet * rng.randint(3, 9)
        short = rng.sample(list(table.live), rng.randint(1, max(live - 2, 1))) if bait is Bait.SIDE_POT else []
        put_in = tuple(
            rng.randint(bet, level - 1) if seat in short else level if seat in table.live else rng.randint(1, bet + 1)
            for seat in range(1, seats + 1)
        )
        dealt = tuple(hands.pop() if seat in table.live else () for seat in range(1, seats + 1))
        question = replace(table, seats=dealt, put_in=put_in, all_in=frozenset(short))
        return question if is_graded(question) else None

    def prompt(self, question: Question) -> str:
        return "Pay the pot."

    def scene(self, question: Question) -> Scene:
        most = max(question.put_in)
        return lay_out(question, lambda cards: shown_down(question.rules, cards)).with_seats(
            lambda seat: {
                "chips": (chips := question.put_in[seat.number - 1]),
                "all_in": seat.all_in or (not seat.out and chips < most),
            }
        )

    def views(self, question: Question, answer: Answer) -> list[View]:
        paid = payout(question, question.rules)
        piles = [Pile(pot_name(index, len(paid.awards)), a.pot.chips) for index, a in enumerate(paid.awards)]
        views = [View("Paid", "paid", self._paying(question, paid, ()))]
        if len(piles) > 1:
            for pile, award in reversed(list(zip(piles, paid.awards, strict=True))):
                views.append(View(pile.label, "paid", self._paying(question, Payout((award,), {}), (pile,))))
        return views

    def _paying(self, question: Question, paid: Payout, pots: tuple[Pile, ...]) -> Scene:
        """The table with these pots pushed, and the cards that won them lifted."""
        rules, totals = question.rules, paid.totals(len(question.seats))
        won: dict[tuple[int, str], bool] = {}
        for award in paid.awards:
            for share in award.shares:
                halves = rules.halves if len(award.shares) == 1 else (share.half,)
                won |= {
                    (seat, half.id): half is share.half or half.qualifies(question.holdings[seat])
                    for seat in share.paid
                    for half in halves
                }

        def marks(seat: Seat) -> dict[str, object]:
            number = seat.number
            if seat.out or not paid.awards:
                return {"chips": totals[number - 1]}
            hands = {half.id: ruling(question, rules, half.id).hands[number] for half in rules.halves}
            wins = {half: won.get((number, half), False) for half in hands}
            return {
                "chips": totals[number - 1],
                "captions": tuple(Caption(capital(h) * rules.is_split, hands[h].name, wins[h]) for h in hands),
                "playing": frozenset(card for half in hands if wins[half] for card in hands[half].cards),
            }

        return replace(self.scene(question).with_seats(marks), pots=pots)

    def outcome(self, question: Question) -> str:
        return listed(f"{chips:,} to seat {seat}" for seat, chips in enumerate(self.right(question), 1) if chips)

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        awards, returned = payout(question, question.rules)
        if not awards:
            return f"Everyone else has folded, so {seat_words(returned)} takes the pot with no showdown."
        lines = [f"Nobody called seat {seat}'s last {chips:,}, so it goes back." for seat, chips in returned.items()]
        for index, award in reversed(list(enumerate(awards))):
            lines.append(_award_words(question, award, pot_name(index, len(awards)), len(awards) > 1))
        return "\n".join([*lines, *_why_not(question, given)])

    def facts(self, slip: Slip) -> Mapping[str, object]:
        excess = [given - right for given, right in zip(slip.given, self.right(slip.question), strict=True)]
        return {"overpaid": f"seat {excess.index(max(excess)) + 1}", "excess": counted(max(excess), "chip")}

    def explain(self, slip: Slip, pitfall: Pitfall) -> str:
        wrong = pitfall.slip.format_map(self.facts(slip)) if self.id in pitfall.asks else ""
        opening = f"{sentence(wrong or pitfall.finding(slip.part.rules))} {sentence(pitfall.truth(slip.part.rules))}"
        return f"{opening}\n{self.reason(slip.question, slip.part, None if wrong else slip.given)}"
