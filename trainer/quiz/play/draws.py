"""The draws of a running hand."""

from dataclasses import dataclass, replace

from trainer.engine.cards import Cards
from trainer.phrases import NUMBERS, listed, sentence
from trainer.quiz import players
from trainer.quiz.drills.procedure.stub import stub_is_graded
from trainer.quiz.play.asking import table_now
from trainer.quiz.play.moments import Running, WatchedHand


@dataclass
class DrawingHand(WatchedHand):
    has_run_short: bool = False
    was_remade_unasked: bool = False
    _thrown: tuple[int, ...] = ()

    def next_draw(self) -> Running:
        discards = {seat: self._discards(seat) for seat in self.in_turn}
        self._thrown = tuple(len(discards.get(seat, ())) for seat in self.hand.players)
        said = {seat: f"draws {NUMBERS[len(cards)]}" if cards else "stands pat" for seat, cards in discards.items()}
        for seat, words in said.items():
            self.say(seat, words)
        self.tell(sentence(listed(f"seat {seat} {words}" for seat, words in said.items())))
        # A ruling at this beat can replace a card that is about to be thrown, so discards go by their places.
        places = {seat: [self.cards_of(seat).index(card) for card in cards] for seat, cards in discards.items()}
        yield from self.beats()
        discards = {seat: tuple(self.cards_of(seat)[place] for place in places[seat]) for seat in places}
        table = table_now(self.blank, self.view, "short-stub")
        stub = len(self.shoe.stub)
        counting = replace(table, stub=stub, drawing=sum(self._thrown))
        if stub <= sum(self._thrown) + 1:
            self.has_run_short = True
            if stub_is_graded(counting):
                yield from self._stop(counting, needed=True)
            else:
                self.was_remade_unasked = True
        if any(self._thrown):
            yield from self._stop(replace(table, ask="take-discards", thrown=self._thrown))
        self._says = {}
        self.hand.play(self.shoe.draw(discards))
        self.begin_round()
        self.after_the_draw(discards)
        self.tell("The draw is dealt.", of_cards=True)
        yield from self.beats()

    def after_the_draw(self, discards: dict[int, Cards]) -> None:
        """A step for a mistake to override, between a draw's being dealt and its being shown."""

    def _discards(self, seat: int) -> Cards:
        return players.discards(self.hand.game, self.cards_of(seat), self.hand.round_number)
