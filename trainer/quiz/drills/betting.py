"""What it costs to call or raise, which bet applies, and whether a raise is open."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.engine.betting import Betting, Verb
from trainer.engine.citations import Cite
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.quiz.drill import Drill, Slip
from trainer.quiz.drills import rounds
from trainer.quiz.pitfall import Bait
from trainer.quiz.question import Choice, Kind, Part, Question, Reply
from trainer.quiz.scene import Scene, round_words
from trainer.quiz.sources import cap_source
from trainer.quiz.words import capital, counted, listed, sentence

_BAITS = (None, None, Bait.COMPLETION, Bait.SHORT_ALL_IN, Bait.PAIR, Bait.SHORT_POST)


def state(question: Question) -> Betting:
    return rounds.replay(question, question.rules)


def _all_in(question: Question) -> tuple[int, int] | None:
    """The last all-in that put the price up: its amount, and by how much."""
    for count in range(len(question.actions), 0, -1):
        action = question.actions[count - 1]
        if action.verb is Verb.ALL_IN:
            before = state(replace(question, actions=question.actions[: count - 1]))
            if action.total > max(before.level, before.bring_in):
                return action.total, action.total - before.full
    return None


def _short_post(question: Question) -> int | None:
    """What the bring-in or the big blind put in, if it was all in for less."""
    betting = state(replace(question, actions=()))
    due = betting.bring_in or betting.forced
    for action in question.actions:
        big_blind = betting.is_short_blind(action) and betting.chips[action.seat - 1] == due
        if (betting.bring_in or big_blind) and action.verb is Verb.ALL_IN and action.total < due:
            return action.total
        betting = betting.after(action)
    return None


def _ladder(question: Question) -> str:
    """How the price came to be what it is."""
    betting, stud = state(replace(question, actions=())), question.game.is_stud
    forced = "the bring-in" if stud else "the big blind"
    steps, sources = [f"{forced} is {betting.level:,}"] if betting.level else [], list[Cite]()
    for action in question.actions:
        before, betting = betting, betting.after(action)
        if betting.level > before.level:
            names = {Verb.COMPLETE: "the completion", Verb.RAISE: "a raise"}
            name = forced if betting.level == betting.forced else names.get(action.verb, f"the {action.verb}")
            steps.append(f"{name} {'makes it' if steps else 'is'} {betting.level:,}")
        if action.verb is Verb.COMPLETE:
            sources.append(_completion_source(before))
    if question.round_number == 1 and question.table.has_open_pair:
        sources.append(Cite.OPEN_PAIR)
    size = "small" if betting.bet == rounds.stakes_of(question).small else "big"
    words = f"This round is played for the {size} bet of {betting.bet:,}"
    words += f": {listed(steps)}" if steps else ""
    words += f" ({', '.join(map(str, sources))})." if sources else "."
    if not betting.graded:
        words += " No book settles the betting after such an all-in, so what follows is inferred."
    if short := _short_post(question):
        source = Cite.SHORT_BRING_IN if stud else Cite.SHORT_BLIND
        words += (
            f" {capital(forced)} is all in for {short:,}, but the others owe the full {betting.forced:,} ({source})."
        )
    return words


def _completion_source(betting: Betting) -> Cite:
    return Cite.SHORT_ALL_IN if betting.faces_short_all_in else Cite.COMPLETION


class BettingDrill(Drill):
    skill = "Betting"
    keys = ("street", "stakes", "chip", "actions")
    also_diagnoses = ("to-call", "raise-to", "bet-size", "may-raise")
    baits: Sequence[Bait | None] = _BAITS
    if_not = "faces no bet"
    """Why it makes no sense of a seat, where `can_ask` says so."""

    @abstractmethod
    def can_ask(self, betting: Betting) -> bool:
        """Whether the question makes sense of the seat that is next to act."""

    def is_worth_asking(self, betting: Betting) -> bool:
        return betting.graded and self.can_ask(betting)

    def check(self, question: Question) -> None:
        betting = rounds.check_round(question)
        if not betting.waiting:
            raise Refused("the betting round is over, so nobody is to act")
        if not self.can_ask(betting):
            raise Refused(f'"{self.id}" cannot be asked here: seat {betting.seat} {self.if_not}')

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("amount", "Amount", Kind.AMOUNT, question.rules),)

    def usual_seats(self, rules: Game) -> range:
        return range(3, 7)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        bait = bait or rng.choice(self.baits)
        first_round = bait in (Bait.COMPLETION, Bait.SHORT_POST, Bait.OPTION)
        street = 3 if first_round else rng.choice((4, 4, 4, 5)) if bait is Bait.PAIR else None
        live = rng.choice((3, 4) if bait is Bait.SHORT_ALL_IN else (2, 3, 3, 4))
        pair = Bait.PAIR if bait is Bait.PAIR and rng.random() < 0.8 else None
        question = rounds.draft_table(rng, blank, seats, street or rng.randint(3, 7), live, pair)
        if bait is Bait.SHORT_POST:
            question = rounds.with_short_post(rng, question)
        betting, stops = state(question), []
        raising = 0.85 if bait is Bait.CAP or (bait is Bait.COMPLETION and rng.random() < 0.4) else 0.4
        raising = 0.1 if bait is Bait.OPTION else raising
        while betting.waiting and len(question.actions) < 12 and betting.full_bets < 7:
            shoved = any(action.verb is Verb.ALL_IN for action in question.actions)
            baited = (
                shoved
                if bait is Bait.SHORT_ALL_IN
                else bait is not Bait.CAP or betting.full_bets >= betting.limit.raises
            )
            if baited and self.is_worth_asking(betting):
                stops.append(question)
            shoving = 0.4 if bait is Bait.SHORT_ALL_IN and not shoved and len(betting.able) > 2 else 0
            folding, calm = 0.4 if seats > 4 else 0.15, shoved and bait is Bait.SHORT_ALL_IN
            action = rounds.draft_action(rng, betting, question.chip, 0 if calm else raising, folding, shoving)
            question, betting = replace(question, actions=(*question.actions, action)), betting.after(action)
        return rng.choice(stops) if stops else None

    def details(self, question: Question) -> list[str]:
        return [
            rounds.stakes_words(question.rules, rounds.stakes_of(question)),
            *rounds.round_story(question),
        ]

    def scene(self, question: Question) -> Scene:
        return rounds.round_scene(question).with_seat(state(question).seat, to_act=True)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        chips = state(question).chips
        return self.scene(question).with_seats(lambda seat: {"chips": chips[seat.number - 1]})

    def facts(self, slip: Slip) -> Mapping[str, object]:
        all_in = _all_in(slip.question)
        return {
            **rounds.stakes_of(slip.question)._asdict(),
            "given": slip.given,
            "all_in": all_in and all_in[0],
            "short_post": _short_post(slip.question) or "less",
        }


class ToCall(BettingDrill):
    id = "to-call"
    name = "What it costs to call"
    if_not = "has nothing to call"

    def can_ask(self, betting: Betting) -> bool:
        return betting.to_call > 0

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (rounds.replay(question, rules).to_call,)

    def prompt(self, question: Question) -> str:
        return f"How much more must seat {state(question).seat} put in to call?"

    def outcome(self, question: Question) -> str:
        return f"it is {self.right(question):,} to call"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        betting = state(question)
        already = betting.chips[betting.seat - 1]
        has = f"has {already:,} in already" if already else "has nothing in yet"
        return f"{_ladder(question)} Seat {betting.seat} {has}, and owes {betting.to_call:,}."


class RaiseTo(BettingDrill):
    id = "raise-to"
    name = "What a raise makes it"
    if_not = "may not raise"

    def can_ask(self, betting: Betting) -> bool:
        return betting.may_raise

    def is_worth_asking(self, betting: Betting) -> bool:
        return super().is_worth_asking(betting) and betting.level > 0 and not betting.faces_short_all_in

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (rounds.replay(question, rules).raise_to,)

    def prompt(self, question: Question) -> str:
        betting = state(question)
        return f"Seat {betting.seat} {betting.raise_verb}s. What does that make it in all?"

    def outcome(self, question: Question) -> str:
        return f"that makes it {self.right(question):,}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        betting, all_in = state(question), _all_in(question)
        if betting.raise_verb is not Verb.RAISE:
            source = f" ({_completion_source(betting)})" if betting.raise_verb is Verb.COMPLETE else ""
            return f"{_ladder(question)} Seat {betting.seat} brings it to one whole bet, {betting.raise_to:,}{source}."
        counts = ""
        if all_in and all_in[0] == betting.full:
            counts = f" The all-in is half a bet or more, so it counts as a full one ({Cite.SHORT_ALL_IN})."
        adds = f"A raise adds {betting.bet:,} to {betting.full:,}, which is {betting.raise_to:,}."
        return f"{_ladder(question)}{counts} {adds}"


class BetSize(BettingDrill):
    id = "bet-size"
    name = "Small bet or big"
    baits = (None, None, Bait.PAIR)

    def can_ask(self, betting: Betting) -> bool:
        return True

    def is_worth_asking(self, betting: Betting) -> bool:
        return not betting.closed_to

    def parts(self, question: Question) -> tuple[Part, ...]:
        stakes = rounds.stakes_of(question)
        choices = (
            Choice("small", f"The small bet, {stakes.small:,}"),
            Choice("big", f"The big bet, {stakes.big:,}"),
        )
        return (Part("bet", "Bet", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return ("small" if rounds.replay(question, rules).bet == rounds.stakes_of(question).small else "big",)

    def prompt(self, question: Question) -> str:
        return "Which bet applies on this round?"

    def outcome(self, question: Question) -> str:
        return f"it is the {self.right(question)} bet, {state(question).bet:,}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        if not question.game.is_stud:
            return f"The four rounds go small, small, big, big, and this is the one {round_words(question).lower()}."
        paired = question.round_number == 1 and question.table.has_open_pair
        pair = f", open pair or not ({Cite.OPEN_PAIR})" if paired else ""
        return f"This is {round_words(question).lower()}, and the big bet begins on fifth street{pair}."


class MayRaise(BettingDrill):
    id = "may-raise"
    name = "Capped or reopened"
    baits = (*(Bait.CAP, Bait.SHORT_ALL_IN) * 4, Bait.OPTION)

    def can_ask(self, betting: Betting) -> bool:
        return betting.level > 0

    def is_worth_asking(self, betting: Betting) -> bool:
        # What a fresh player may do over a short all-in is a completion, which no book settles.
        fresh_over_short = betting.faces_short_all_in and betting.seat not in betting.closed_to
        return super().is_worth_asking(betting) and len(betting.able) > 1 and not fresh_over_short

    def parts(self, question: Question) -> tuple[Part, ...]:
        no = "No, only a check" if state(question).is_option else "No, only a call or a fold"
        choices = Choice("yes", "Yes, a raise is open"), Choice("no", no)
        return (Part("raise", "Raise", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return ("yes" if rounds.replay(question, rules).may_raise else "no",)

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return ("raises",)

    def prompt(self, question: Question) -> str:
        return f"May seat {state(question).seat} raise?"

    def outcome(self, question: Question) -> str:
        betting = state(question)
        return f"seat {betting.seat} may {'raise' if betting.may_raise else 'only call or fold'}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        betting, all_in = state(question), _all_in(question)
        limit = betting.limit
        book = cap_source(question.rules)
        if betting.is_option and betting.may_raise:
            return f"Nobody has raised, and the big blind has not acted yet, so it has the option ({Cite.OPTION})."
        bet = "a bet" + " (the big blind)" * (not question.game.is_stud and not question.round_number)
        so_far = f"there has been {bet} and {counted(max(betting.full_bets - 1, 0), 'raise')}"
        if betting.is_capped:
            late = len(betting.able) == 2
            when = "was reached before it came down to two" if limit.cap_lifts_mid_round else "did not begin heads-up"
            crowd = f", and {'it' if limit.cap_lifts_mid_round else 'the round'} {when}" * late
            return sentence(f"{so_far}, which is the cap{crowd} ({book})")
        if len(betting.able) < 2:
            return "Everyone else is all in, so there is nobody to raise."
        if all_in and all_in[0] == betting.level:
            size = f"The all-in puts the price up by {all_in[1]:,} on a round of {betting.bet:,}, which is"
            if betting.level == betting.full:
                return f"{size} half a bet or more, so the betting is open to everyone ({Cite.SHORT_ALL_IN})."
            acted = "has acted already" if betting.seat in betting.closed_to else "has yet to act"
            return f"{size} under half a bet, and seat {betting.seat} {acted} ({Cite.SHORT_ALL_IN})."
        if betting.heads_up:
            how = "is down to two players" if limit.cap_lifts_mid_round else "began heads-up"
            return sentence(f"{so_far}, but the round {how}, so there is no cap ({book})")
        if not betting.full_bets:
            return "There has been no full bet yet, so the betting is open."
        return sentence(f"{so_far}, and the cap is a bet and {limit.raises} raises ({book})")
