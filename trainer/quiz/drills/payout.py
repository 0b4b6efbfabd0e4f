"""Pay the pot: halves, quarters, odd chips and side pots."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.engine.betting import Stakes
from trainer.engine.citations import Cite
from trainer.engine.errors import Refused
from trainer.engine.game import Draw, Game
from trainer.engine.order import clockwise
from trainer.engine.pots import Award, OddChip, Payout, Share
from trainer.quiz.checks import check_amounts, check_whole_hands
from trainer.quiz.drill import Drill, Slip, View, with_folds
from trainer.quiz.drills.rounds import chip_words, pick_stakes
from trainer.quiz.drills.showdown import ruling
from trainer.quiz.pitfall import Bait, Pitfall
from trainer.quiz.question import Answer, Kind, Part, Question, Reply
from trainer.quiz.reasons import half_reason
from trainer.quiz.scene import Caption, Pile, Scene, Seat, lay_out, shown_down
from trainer.quiz.shapes import Pack, close, equal, natural, twin
from trainer.quiz.sources import odd_half_source
from trainer.quiz.words import capital, listed, seat_words, sentence


def payout(question: Question, rules: Game) -> Payout:
    if len(question.live) == 1:  # Nobody called, so there is no showdown.
        return Payout((), dict.fromkeys(question.live, sum(question.put_in)))
    return rules.pots.pay(rules.halves, question.holdings, question.put_in, question.button_seat, question.chip)


def is_graded(question: Question) -> bool:
    awards, order = payout(question, question.rules).awards, clockwise(question.button_seat + 1, len(question.seats))
    return all(question.rules.pots.is_graded(award, question.holdings, order) for award in awards)


def pot_name(index: int, pots: int) -> str:
    if pots == 1:
        return "Pot"
    return "Main pot" if index == 0 else "Side pot" if pots == 2 else f"Side pot {index}"


def _award_words(question: Question, award: Award, name: str, among: bool) -> str:
    who = f", between {seat_words(award.pot.seats)}" * among
    shares = "; ".join(_share_words(question, award, share) for share in award.shares)
    words = [f"{name} ({award.pot.chips:,}{who}): {shares}."]
    if award.odd_half:
        words.append(_odd_half_words(question, award, award.odd_half.id))
    words += [_odd_chip_words(question, share, len(award.shares) > 1) for share in award.shares if share.odd_chips]
    return " ".join(words)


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
        what, hand = "it all", listed(f"{half.ranking.read(cards).name} for the {half.id}" for half in won)
    if len(seats) > 1:
        return f"{seat_words(seats)} share {what} with {hand}, for {amounts}"
    return f"seat {seats[0]} wins {what} with {hand}" + f", for {amounts}" * (len(award.shares) > 1)


def _chip_name(question: Question) -> str:
    return "chip" if question.chip == 1 else f"chip of {question.chip:,}"


def _odd_half_words(question: Question, award: Award, lucky: str) -> str:
    odd_chip, source = f"odd {_chip_name(question)}", odd_half_source(question.rules)
    if question.rules.pots.odd_half:
        return f"The {odd_chip} between the halves goes to the {lucky} ({source})."
    first, *others = {next(iter(share.paid)) for share in award.shares}
    if others:
        return f"The {lucky} half has the {odd_chip}: its winner is first from the button ({source})."
    return f"Seat {first} is first from the button in both halves, so the {lucky} half has the {odd_chip} (inferred)."


def _odd_chip_words(question: Question, share: Share, halved: bool) -> str:
    pots, lucky = question.rules.pots, list(share.paid)[: share.odd_chips]
    chips = f"Within the {share.half.id}, the odd" if halved and share.half else "The odd"
    chips += f" {_chip_name(question)} goes" if len(lucky) == 1 else " chips go"
    if pots.among_ties is OddChip.POSITION or not share.half:
        return f"{chips} to {seat_words(lucky)}, first clockwise from the button ({Cite.ODD_CHIP_BY_POSITION})."
    cards = listed(f"seat {s}'s {pots.claim_cards(share.half, question.holdings[s])[0].name}" for s in lucky)
    if pots.among_ties is OddChip.LOWEST_OF_SEVEN:
        return f"{chips} to {cards}, the lowest by suit of all the cards ({Cite.ODD_CHIP_BY_LOWEST})."
    graded = pots.tie_is_graded(share, question.holdings)
    source = Cite.ODD_CHIP_BY_CARD if graded else "inferred: no book covers this case"
    return f"{chips} to {cards}, the highest by suit of the cards that play ({source})."


def _why_not(question: Question, given: Sequence[int] | None) -> list[str]:
    """Why a seat that the learner paid, and that wins nothing, loses each half."""
    totals = payout(question, question.rules).totals(len(question.seats))
    losers = tuple(seat for seat in question.live if given and given[seat - 1] and not totals[seat - 1])
    halves = question.rules.halves if losers else ()
    return [half_reason(ruling(question, question.rules, half.id), question.holdings, losers) for half in halves]


def _draft_put_in(rng: Random, table: Question, stakes: Stakes, short: Sequence[int]) -> tuple[int, ...]:
    """What limit betting could leave: whole bets, the forced bets of those who folded, and all-ins in whole chips."""
    level, form = stakes.ante + stakes.small * rng.randint(3, 9), table.rules.form
    seats = range(1, len(table.seats) + 1)
    if isinstance(form, Draw):
        posted = dict(
            zip(form.blinds.posted_by(table.button_seat, len(seats)), (stakes.small // 2, stakes.small), strict=True)
        )
    else:
        posted = {rng.choice(seats): stakes.bring_in}

    def put_in(seat: int) -> int:
        if seat in short:
            return rng.randrange(stakes.ante + stakes.small, level, stakes.chip)
        if seat in table.live:
            return level
        return stakes.ante + rng.choice((posted.get(seat, 0), posted.get(seat, 0), stakes.small))

    return tuple(map(put_in, seats))


class PayThePot(Drill):
    id = "payout"
    name = "Pay the pot"
    skill = "Paying the pot"
    keys = ("put_in", "chip")
    also_diagnoses = ("showdown",)

    def check(self, question: Question) -> None:
        put_in = question.put_in
        if len(put_in) != len(question.seats):
            raise Refused(f'"put_in" needs an amount for each of the {len(question.seats)} seats')
        check_amounts(question, put_in)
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

        stakes = pick_stakes(rng, blank.rules)
        short = rng.sample(list(table.live), rng.randint(1, max(live - 2, 1))) if bait is Bait.SIDE_POT else []
        dealt = tuple(hands.pop() if seat in table.live else () for seat in range(1, seats + 1))
        put_in = _draft_put_in(rng, table, stakes, short)
        question = replace(table, seats=dealt, put_in=put_in, chip=stakes.chip, all_in=frozenset(short))
        return question if is_graded(question) else None

    def prompt(self, question: Question) -> str:
        return "Pay the pot."

    def details(self, question: Question) -> list[str]:
        return chip_words(question)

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
                halves = [half for half in rules.halves if len(award.shares) == 1 or half is share.half]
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
        return {"overpaid": f"seat {excess.index(max(excess)) + 1}", "excess": f"{max(excess):,}"}

    def explain(self, slip: Slip, pitfall: Pitfall) -> str:
        wrong = pitfall.slip.format_map(self.facts(slip)) if self.id in pitfall.asks else ""
        opening = f"{sentence(wrong or pitfall.finding(slip.part.rules))} {sentence(pitfall.truth(slip.part.rules))}"
        return f"{opening}\n{self.reason(slip.question, slip.part, None if wrong else slip.given)}"
