"""Taking a seat: the learner plays a rotation of hands, and the coach asks one thing now and then."""

from collections import Counter
from collections.abc import Generator
from dataclasses import replace
from random import Random
from typing import Any

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.odds.ladder import number_one
from trainer.engine.rules.betting import Action, Betting, Verb
from trainer.phrases import counted
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.discard import finds_a_mistake
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.model.lineup import HandRow, LineUp
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.quiz.play import cannot_sit
from trainer.quiz.play.review.decisions import Blunder
from trainer.quiz.play.review.start import start_line
from trainer.quiz.play.seat import OWN_SEAT, SEATS, Moment, Openings, SeatedHand, first_stacks, seated_hand, topped_up
from trainer.quiz.play.story import result_words, review_of, turned_up
from trainer.study.belief.information import information
from trainer.study.lessons.differences import main_facts, what_changes
from trainer.study.progress.attempt import SEAT
from trainer.study.progress.profile import Profile
from trainer.study.rounds.round import Round
from trainer.study.rounds.scripted import Script, Scripted
from trainer.study.rounds.turns import FOLD, RAISE, STAY, Pause, Turn, Way

ASKED_IN_A_HAND = 2
"""The most questions in one hand, beside the discards and the showdown."""
ASKING = 0.5
"""The chance that an opening is taken when no question in it is `TELLING`. It falls as its kind is asked."""
TELLING = 0.08
"""What a question must tell, in nats, to be asked for sure."""
FOR_A_CHANGE = 0.015
"""What a question's worth loses for each of its kind that has been asked."""
FREE_TO_CHECK = "It costs nothing to check. To fold anyway, choose Fold again."


class SeatRound(Scripted):
    mode = SEAT
    timed = False

    def __init__(self, mix: Mix, profile: Profile, rng: Random) -> None:
        super().__init__("Take a seat", None)
        games = [game for game in mix.games if not cannot_sit(game)]
        if not games:
            raise Refused(next(filter(None, map(cannot_sit, mix.games)), "choose at least one game"))
        self.mix = mix
        self._profile = profile
        self._rng = rng
        self.rotation = [game for game in games for _ in range(_hands_of_each(len(games)))]
        self.number = 0
        """The hand that is being played, from 1."""
        self.chips = 0
        """What the learner has won in the hands before this one."""
        self._stacks = first_stacks(rng)
        self._asked = Counter[str]()
        self._in_this_hand = 0
        self.blunders: list[tuple[int, Blunder]] = []
        """The costliest mistake of each hand that had one, with the hand's number."""

    def again(self) -> Round:
        return SeatRound(self.mix, self._profile, self._rng)

    def place(self, index: int) -> str:
        return f"Hand {self.number} of {len(self.rotation)}" + (f" · {self.standing}" if self.chips else "")

    @property
    def standing(self) -> str:
        return f"{counted(abs(self.chips), 'chip')} {'up' if self.chips > 0 else 'down'}" if self.chips else "even"

    def script(self) -> Script:
        button = self._rng.randint(1, SEATS)
        for game in self.rotation:
            self.number += 1
            if not game.is_stud:  # The button waits through the stud games.
                button = button % SEATS + 1
            stacks = [topped_up(self.mix.rules(game), stack) for stack in self._stacks]
            played = seated_hand(self._rng, self.mix, game, button, stacks)
            if bought := stacks[OWN_SEAT - 1] - self._stacks[OWN_SEAT - 1]:
                played.tell(f"You buy {counted(bought, 'more chip')}.")
            if self.number == 1 or game is not self.rotation[self.number - 2]:
                yield self._new_game(game, played)
            yield from self._hand(played)
            self._stacks = played.stacks

    def _new_game(self, game: Game, played: SeatedHand) -> Pause:
        rules = played.hand.game
        hands = counted(self.rotation.count(game), "hand")
        best = tuple(HandRow(None, number_one(half.ranking).cards, f"The best {half.id}") for half in rules.halves)
        scene = replace(played.scene(), line_up=LineUp(f"{hands} of this game", best))
        prompt = f"The game {'is' if self.number == 1 else 'changes to'} {rules.title}."
        if self.number == 1:
            news = main_facts(rules)
        else:
            news = what_changes(self.mix.rules(self.rotation[self.number - 2]), rules)
        return Pause(rules, scene, prompt, onward="Deal", details="\n".join(f"• {line}" for line in news))

    def _hand(self, played: SeatedHand) -> Script:
        moments = played.moments()
        reply = None
        self._in_this_hand = 0
        try:
            while True:
                reply = yield from self._moment(played, moments.send(reply))
        except StopIteration:
            story = yield from review_of(played)
        if story.blunder:
            self.blunders.append((self.number, story.blunder))
        self.chips += played.paid.get(OWN_SEAT, 0) - played.hand.players[OWN_SEAT].put_in
        onward = "Next hand" if self.number < len(self.rotation) else "Get up"
        scene = turned_up(played, story)
        rules = played.hand.game
        yield Pause(rules, scene, result_words(played), played.take_frames(), onward=onward, review=story)

    def _moment(self, played: SeatedHand, moment: Moment) -> Generator[Turn | Pause | None, None, Any]:
        """Returns what the hand is to be sent."""
        rules = played.hand.game
        match moment:
            case Betting():
                verbs = _verbs(moment)
                stack = played.hand.players[OWN_SEAT].stack
                ways = tuple(_way(place, moment, verb, stack) for place, verb in verbs.items())
                scene = played.scene().with_seat(OWN_SEAT, to_act=True, says="")
                start = "" if played.hand.round_number else (yield from start_line(rules, played.cards_of(OWN_SEAT)))
                yield Pause(rules, scene, "It is on you.", played.take_frames(), ways, details=start)
                return verbs[self.way]
            case Openings(questions):
                if question := (yield from self._worth_asking(questions)):
                    yield _turn(played, question)
            case Question():
                is_a_test = moment.ask != "discard" or (yield from finds_a_mistake(moment))
                yield _turn(played, moment)._replace(is_a_test=is_a_test)
                return self.last_answer
        return None

    def _worth_asking(self, questions: list[Question]) -> Search[Question | None]:
        """The question that would tell the coach most, with a lean towards the kinds that have been asked least."""
        if self._in_this_hand >= ASKED_IN_A_HAND:
            return None
        worth = {}
        for question in questions:
            told = information(analyse(question), self._profile.belief)
            worth[question] = told - FOR_A_CHANGE * (self._asked[question.ask] + self._rng.random())
            yield
        best = max(worth, key=worth.__getitem__, default=None)
        if best is None or (worth[best] < TELLING and self._rng.random() >= ASKING / (1 + self._asked[best.ask])):
            return None
        self._asked[best.ask] += 1
        self._in_this_hand += 1
        return best


def _turn(played: SeatedHand, question: Question) -> Turn:
    """The rules in force were given when the plaque changed, so no question repeats them."""
    return Turn(Deal(question), played.take_frames(), table=played.scene(), names_house_rules=False)


def _hands_of_each(games: int) -> int:
    if games == 1:
        return 4
    return 2 if games <= 4 else 1


def _verbs(betting: Betting) -> dict[int, Verb]:
    """The legal moves, by their places."""
    places = {Verb.FOLD: FOLD, betting.raise_verb: RAISE}
    return dict(sorted((places.get(verb, STAY), verb) for verb in betting.allowed))


def _way(place: int, betting: Betting, verb: Verb, stack: int) -> Way:
    words = {
        Verb.BRING_IN: f"Bring in for {betting.bring_in:,}",
        Verb.CALL: f"Call {betting.to_call:,}",
        Verb.BET: f"Bet {betting.raise_to:,}",
        Verb.COMPLETE: f"Complete to {betting.raise_to:,}",
        Verb.RAISE: f"Raise to {betting.raise_to:,}",
    }
    already_in = betting.chips[OWN_SEAT - 1]
    cost = betting.after(Action(OWN_SEAT, verb)).chips[OWN_SEAT - 1] - already_in
    if cost >= stack:
        return Way(place, f"All in for {already_in + stack:,}", str(place))
    caution = FREE_TO_CHECK if verb is Verb.FOLD and not betting.to_call else ""
    return Way(place, words.get(verb, verb.capitalize()), str(place), caution)
