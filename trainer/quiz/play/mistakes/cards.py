"""Mistakes with the cards."""

from dataclasses import dataclass

from trainer.engine.cards import Cards, spell
from trainer.engine.play.events import Mucked
from trainer.engine.rules.betting import Verb
from trainer.engine.rules.floor import Mishap, Ruling
from trainer.quiz.drills.procedure.irregularity import boast, incident_of, next_live
from trainer.quiz.drills.procedure.settings import in_lowball_draw
from trainer.quiz.drills.showdown import called_half
from trainer.quiz.model.question import Call, Question
from trainer.quiz.model.scene import Scene, Spot
from trainer.quiz.play.asking import table_now
from trainer.quiz.play.mistakes.mistaken import Mistaken
from trainer.quiz.play.moments import Running


@dataclass
class ExposedInStud(Mistaken):
    """One hole card is dealt face up, or both are. A single one must be caught before the door cards come."""

    def first_cards(self) -> Running:
        self.deal_in()
        ante, dealt = self.take_frames()
        seats = list(self.hand.players)
        seat = self.rng.choice(seats[2:] or seats)
        player = self.hand.players[seat]
        self._frames = [ante]
        yield from self.beats()
        if self.rng.random() < 0.5:
            self.goes_wrong("An exposed hole card", Mishap.ONE_EXPOSED, seat)
            scene = dealt.scene.with_seats(lambda each: {"spots": each.spots[:2]})
            up = scene.with_seat(seat, spots=(Spot(None, hole=True), Spot(player.cards[2])))
            self.tell("The hole cards are dealt.", up, of_cards=True)
            self.tell("", up)
            yield from self.beats()
            self.let_it_lapse()
        else:
            player.shown = set(player.cards)
            boards = tuple(self.cards_of(each)[0 if each == seat else 2 :] for each in self.hand.players)
            self.goes_wrong("Two exposed hole cards", Mishap.BOTH_EXPOSED, seat, seats=boards)
        self.tell(dealt.told, of_cards=True)
        yield from self.beats()


@dataclass
class ExposedInDraw(Mistaken):
    def first_cards(self) -> Running:
        self.deal_in()
        blinds, dealt = self.take_frames()
        self._frames = [blinds]
        yield from self.beats()
        if self.from_round == 0:
            if self.rng.random() < 0.5:
                self._expose(Mishap.FIRST_CARD_EXPOSED, self.rng.choice(self.in_turn[:2]), place=0)
            else:
                self._expose(Mishap.LATER_CARD_EXPOSED, self.rng.choice(self.in_turn), place=2)
        self.tell(dealt.told, of_cards=True)
        yield from self.beats()

    def after_the_draw(self, discards: dict[int, Cards]) -> None:
        """The last seat to draw is spared, since replacing its card at once or after the others is the same thing."""
        drawing = [seat for seat in discards if discards[seat]]
        free = [seat for seat in drawing[:-1] if seat not in self.planted]
        if self.is_due and free:
            self._expose(Mishap.DRAW_CARD_EXPOSED, self.rng.choice(free), -1)

    def _expose(self, mishap: Mishap, seat: int, place: int) -> None:
        card = self.cards_of(seat)[place]
        self.hand.players[seat].shown = {card}
        seats = tuple((card,) if each == seat else () for each in self.hand.players)
        self.goes_wrong("An exposed card", mishap, seat, seats=seats)

    def _lapse(self) -> None:
        if self._is_stale and self.trouble:
            self.hand.players[incident_of(self.trouble.question).seat].shown = set()
        super()._lapse()

    def put_right(self, found: Question, ruling: Ruling) -> None:
        seat = incident_of(found).seat
        player = self.hand.players[seat]
        exposed = found.live[seat][0]
        player.shown = set()
        is_replaced = ruling in (Ruling.REPLACE_LAST, Ruling.REPLACE_NOW)
        if is_replaced and self.shoe.stub and exposed in player.cards:
            player.cards[player.cards.index(exposed)] = self.shoe.next_card()
            self.shoe.stub.append(exposed)
            self.tell(f"Seat {seat}'s exposed card is replaced.", of_cards=True)


@dataclass
class CardsTooMany(Mistaken):
    """A player keeps what should have been thrown away. If nobody sees it, they fold on the next round."""

    _seat: int = 0
    _extra: tuple[Spot, ...] = ()
    _is_dead: bool = False
    _left_at_once: bool = False

    @property
    def kept_its_promise(self) -> bool:
        return self.has_happened and not self._left_at_once

    def keeps_cards(self, seats: list[int], extra: tuple[Spot, ...]) -> int:
        """Choose one of these seats to keep the extra cards, and return it. Return 0 if none can."""
        free = [seat for seat in seats if self.hand.players[seat].stack > self.pot]
        if free and len(self.hand.live) > 2:
            self._seat = self.rng.choice(free)
            self._extra = extra
        return self._seat

    def scene(self) -> Scene:
        scene = super().scene()
        if self._is_dead:
            return scene.with_seat(self._seat, spots=(), out=True)
        return scene.with_seats(
            lambda seat: {"spots": (*self._extra, *seat.spots)} if seat.number == self._seat and seat.spots else {}
        )

    def simulated_verb(self) -> Verb:
        betting = self.hand.betting
        if betting.seat == self._seat and (self._is_dead or self._is_stale):
            return Verb.FOLD
        verb = super().simulated_verb()
        if verb is not Verb.FOLD:
            return verb
        if betting.seat == self._seat:
            self._left_at_once = True
        elif set(self.hand.live) == {betting.seat, self._seat}:  # Nobody gives a pot up to a foul hand.
            return Verb.CALL
        return verb

    def turn(self, verb: Verb) -> Running:
        if self._is_dead and self.hand.betting.seat == self._seat:
            self.hand.act(verb)
        else:
            yield from super().turn(verb)

    def show_down(self) -> Running:
        if self._seat in self.hand.live:
            self.hand.apply(Mucked(self._seat))
        return super().show_down()

    def put_right(self, found: Question, ruling: Ruling) -> None:
        self._is_dead = ruling is Ruling.DEAD
        if self._is_dead:
            self.tell(f"Seat {self._seat}'s hand is dead, and goes into the muck.", of_cards=True)
        else:
            seat = self._seat
            self._seat = 0
            self.tell(f"Seat {seat}'s discards are taken, and the hand plays.", of_cards=True)


@dataclass
class MissedDiscard(CardsTooMany):
    def discard(self) -> Running:
        if seat := self.keeps_cards(list(self.hand.live), (Spot(None, hole=True),) * 2):
            self._is_stale = False
            table = table_now(self.blank, self.view, "irregularity")
            self.goes_wrong("A missed discard", Mishap.DISCARD_DUE, seat, seats=table.seats, out=table.out, actions=())
        return super().discard()

    def deal_street(self) -> None:
        super().deal_street()
        if self.trouble and self.hand.round_number == 1:
            self.goes_wrong(self.trouble.what, Mishap.NO_DISCARD, self._seat)


@dataclass
class DiscardKept(CardsTooMany):
    def after_the_draw(self, discards: dict[int, Cards]) -> None:
        is_early = self.hand.round_number < self.hand.game.form.rounds - 1
        if not self.has_happened and is_early and self.keeps_cards([s for s in discards if discards[s]], (Spot(None),)):
            self.goes_wrong("A card too many", Mishap.WRONG_COUNT, self._seat)


@dataclass
class MiscalledHand(Mistaken):
    """A player announces a better hand than they hold. In a draw game the next player may believe it, and muck."""

    _believer: int = 0

    def announcement(self, seat: int) -> str:
        ranks = boast(called_half(self.hand.game).ranking, self.cards_of(seat))
        is_last = all(player.shown for player in self.hand.live.values())
        if self.has_happened or not ranks or is_last or self.hand.common:
            return super().announcement(seat)
        hands = tuple(self.cards_of(each) if each in self.hand.live else () for each in self.hand.players)
        out = frozenset(self.hand.players) - frozenset(self.hand.live)
        facts = {"seats": hands, "out": out, "actions": (), "street": None, "called": Call(seat, ranks)}
        self.goes_wrong("A miscalled hand", Mishap.MISCALL, seat, **facts)
        assert self.trouble
        if in_lowball_draw(self.hand.game) and len(self.pots) == 1 and self.rng.random() < 0.5:
            self._believer = next_live(self.trouble.question, seat)
        return spell(ranks)

    def show(self, seat: int) -> Running:
        if seat != self._believer or not self.trouble:
            yield from super().show(seat)
            return
        self.becomes(mishap=Mishap.MISCALL_HEADS_UP if len(self.hand.live) == 2 else Mishap.MISCALL_MULTIWAY)
        self.hand.apply(Mucked(seat))
        self.tell(f"Seat {seat} mucks.")
        yield from self.beats()

    def put_right(self, found: Question, ruling: Ruling) -> None:
        seat = incident_of(found).seat
        self.say(seat, "")
        self.is_void = ruling == Ruling.FLOOR
        if ruling == Ruling.DEAD:
            self.hand.apply(Mucked(seat))
            self.tell(f"Seat {seat}'s hand is dead, and goes into the muck.", of_cards=True)
