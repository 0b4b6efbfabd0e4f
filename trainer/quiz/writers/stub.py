"""A short stub and its remedy, in words."""

from collections.abc import Mapping

from trainer.engine.citations import Cite
from trainer.engine.rules.stub import BURNS, Count, DrawStub, Remedy, Stub, StudStub
from trainer.phrases import STREETS, capital, counted, draw_name
from trainer.quiz.drills.procedure.stub import cards_served, cards_wanted, remedy_words, street_dealt, stub_count
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.table import reshuffle_words
from trainer.quiz.writers.writer import Writer


def _stud_reason(stub: Stub, count: Count) -> Reason:
    remedy = stub.remedy(count)
    needed = stub.needed(count)
    need = f"It takes {needed} cards: {count.wanted} to deal, a burn and a last card that is never dealt"
    source = Cite.STUD_STUB if isinstance(stub, StudStub) else Cite.SUPER_STUB
    if remedy is Remedy.DEAL:
        found = f"The stub's {count.stub} are enough"
    elif remedy is Remedy.SCRAMBLE_AND_DEAL:
        found = f"The stub has only {count.stub}, but the three burns make it {count.stub + BURNS}"
        source = Cite.STUD_STUB if isinstance(stub, StudStub) else Cite.SUPER_BURNS
    elif remedy is Remedy.REFILL and count.last:
        found = f"Stub and burns make just {count.stub + BURNS}, so the muck is shuffled in too"
    elif remedy is Remedy.REFILL:
        found = f"The stub has only {count.stub}, and before sixth street it is remade with the burns and the muck"
    else:
        found = f"Stub and burns make just {count.stub + BURNS}, so there is a common card"
        if remedy is Remedy.SCRAMBLE_AND_COMMON_CARD:
            found += ". With two cards or fewer in the stub, the burns are scrambled in first"
    with_burns = "" if remedy is Remedy.DEAL else f", or {count.stub + BURNS} with the burns"
    has = f"it takes {needed} cards, and the stub has {count.stub}{with_burns if count.last else ''}"
    return Reason(has, working=f"{need}. {found} ({source}).")


def _draw_reason(stub: DrawStub, count: Count, source: str) -> Reason:
    cards = counted(count.wanted, "card")
    if not count.has_burned:
        cards = f"a burn and {cards}"
    spare = count.stub - stub.needed(count._replace(last=True))
    if spare > 0:
        return Reason(f"a stub of {count.stub} is enough for {cards}")
    if spare == 0 and count.last:
        just = f"a stub of {count.stub} is just enough for {cards}"
        return Reason(f"{just}, and its last card is dealt when that finishes the last draw", source)
    if spare == 0:
        why = "the last card would finish this draw but not the last one, so the book can be read either way"
    elif count.stub > 1:
        why = f"a stub of {count.stub} cannot give {cards}, but the reshuffle waits until only its last card is left"
    else:
        why = "the last card is dealt only if it finishes the last draw, and here more cards are wanted"
    return Reason(why, working=f"{capital(why)}. {reshuffle_words(stub)} ({source}).")


class StubWriter(Writer):
    def prompt(self, question: Question) -> str:
        if question.game.is_stud:
            return f"{STREETS[street_dealt(question) + 1].capitalize()} street is next. What do you do?"
        return f"What do you do for {draw_name(question.draws + 1, question.game.form.rounds - 1)}?"

    def details(self, question: Question) -> list[str]:
        if question.game.is_stud:
            need = f"{counted(len(question.live), 'player')} are in the hand"
        elif cards_served(question):
            need = (
                f"You have burned and begun to deal. The players still need {counted(cards_wanted(question), 'card')}"
            )
        else:
            need = f"The players are drawing {counted(cards_wanted(question), 'card')} in all"
        return [f"{need}, and the stub has {counted(question.stub or 0, 'card')}."]

    def outcome(self, question: Question) -> str:
        return remedy_words(question)[Remedy(self.drill.right_reply(question))].lower()

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        stub = question.rules.form.stub
        if isinstance(stub, DrawStub):
            return _draw_reason(stub, stub_count(question), Cite.DRAW_STUB.in_game(question.game.id))
        return _stud_reason(stub, stub_count(question))

    def facts(self, slip: Slip) -> Mapping[str, object]:
        return {"stub": counted(slip.question.stub or 0, "card")}
