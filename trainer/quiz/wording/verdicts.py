"""A verdict in words."""

from typing import NamedTuple

from trainer.engine.cards import spell
from trainer.engine.rankings.poker import NO_PAIR
from trainer.phrases import capital, seat_words, uncapital
from trainer.quiz.drills.comparison import Comparison, is_read_rightly
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import KINDS, compare
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Kind, Part, Question, Reply, Slip
from trainer.quiz.pitfalls import parts_of_idea
from trainer.quiz.talk.hands import A_KIND, kind_of, with_symbols
from trainer.quiz.talk.readings import flaw, how_to_find, no_hand, spelled
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.table import look_alike_name, moves_words
from trainer.quiz.talk.you import to_you
from trainer.quiz.wording.questions import outcome

OVERLOOKED = "An overlooked card"


class Headline(NamedTuple):
    word: str
    outcome: str

    def __str__(self) -> str:
        return f"{self.word}: {self.outcome}."


def headline(verdict: Verdict) -> Headline:
    if verdict.by_luck:
        return Headline("Not quite", "the result is right, but a step on the way was wrong")
    if verdict.by_another_reading:
        return Headline("Right", "the rulebook allows your answer too")
    if verdict.correct:
        right = KINDS[verdict.question.ask].writer.right_outcome(verdict.question, verdict.answer)
        return Headline("Right", to_you(right, verdict.question.you))
    is_half_right = any(marked.correct for marked in verdict.parts)
    return Headline("Half right" if is_half_right else "Not quite", outcome(verdict.question))


def cause_name(marked: PartVerdict) -> str:
    pitfall = marked.cause
    if pitfall:
        return pitfall.name
    return OVERLOOKED if marked.overlooked else ""


def part_reasons(verdict: Verdict, marked: PartVerdict) -> list[Reason]:
    """Where the trouble lies, if that can be said, and then what decides."""
    question = verdict.question
    writer = KINDS[verdict.question.ask].writer
    cause = None if marked.correct else _cause(verdict, marked)
    reason = writer.reason(question, marked.part, marked.given)
    return [each.to(question.you) for each in (cause, reason) if each]


def short_explanation(verdict: Verdict, marked: PartVerdict) -> str:
    """One part's explanation in two sentences at most, with no rule numbers."""
    return " ".join(reason.short for reason in part_reasons(verdict, marked))


def objections(question: Question, part: Part, given: Reply) -> list[str]:
    """Sentences that say what is wrong with each thing that a wrong reply chose or left out."""
    reasons = KINDS[question.ask].writer.objections(question, part, given)
    return list(dict.fromkeys(reason.to(question.you).short for reason in reasons))


def why_it_loses(verdict: Verdict, marked: PartVerdict) -> str:
    """A wrong part's explanation for a phone, where the table cannot be asked about the seat that was chosen."""
    question = verdict.question
    sentences = objections(question, marked.part, marked.given)
    if cause := _cause(verdict, marked):
        sentences.insert(0, cause.to(question.you).short)
    if room := elsewhere(verdict, marked):
        sentences.append(room.short)
    return " ".join(sentences)


def part_explanation(verdict: Verdict, marked: PartVerdict) -> str:
    """The whole working, with its rule numbers."""
    return " ".join(reason.full for reason in part_reasons(verdict, marked))


def is_explained_at_once(verdict: Verdict, marked: PartVerdict) -> bool:
    """Beside a wrong part, a right one is explained only under More."""
    return verdict.correct or not marked.correct


def other_pitfalls(marked: PartVerdict) -> list[Pitfall]:
    """The pitfalls that fit a reply, besides the one that is named as its cause."""
    return [pitfall for pitfall in marked.pitfalls if pitfall is not marked.cause and not pitfall.is_blunt]


def has_more(verdict: Verdict) -> bool:
    """Whether More would show anything that the short explanation does not."""
    if any(other_pitfalls(marked) or not is_explained_at_once(verdict, marked) for marked in verdict.parts):
        return True
    return explanation(verdict, more=True) != explanation(verdict, more=False)


def _cause(verdict: Verdict, marked: PartVerdict) -> Reason | None:
    """Why a part went wrong. A belief is put to the learner only if it is `sure`. Otherwise the trap is described."""
    question = verdict.question
    writer = KINDS[verdict.question.ask].writer
    pitfall = marked.cause
    if verdict.badly_worked:
        return Reason(writer.working(question, verdict.answer))
    compared = compare(question, marked)
    seen = compared.seen if compared else None
    played = ""
    if compared and seen and not seen.taken_for:
        ranking = compared.ranking
        true = compared.hands[seen.seat]
        if marked.reading and compared.half and flaw(ranking, seen.cards):
            return Reason(no_hand(ranking, seen.cards, "you picked"))
        if not pitfall and (marked.overlooked or not marked.reading):
            whose = f"in seat {seen.seat}, " if marked.reading else ""
            return Reason(whose + how_to_find(ranking, seen.cards, true))
        if marked.reading and not is_read_rightly(compared):
            played = f"you read seat {seen.seat} as {spelled(seen.cards)}"
        if not pitfall:
            return Reason(
                f"{played}, but it is {true.name}" if played else f"you read seat {seen.seat}'s cards correctly"
            )
    if not pitfall:
        return None
    rules = marked.part.rules
    # Of an idea, only the part that decides this hand is taught.
    taught = next((each for each in marked.pitfalls if each in parts_of_idea(pitfall)), pitfall)
    if marked.sure and marked.believed:
        slip = played or writer.slip_clause(Slip(question, marked.part, marked.given, marked.believed), pitfall)
        return Reason(f"{slip}, but {taught.true_rule(rules)}", taught.source)
    trap = pitfall.trap.format(look_alike=look_alike_name(rules))
    return Reason(f"{trap}: {taught.true_rule(rules)}{_so(compared)}", taught.source)


def _so(compared: Comparison | None) -> str:
    """What the true rule makes of a hand that the wrong one calls something else. A lone hand is named already."""
    seen = compared.seen if compared else None
    if not (compared and seen and seen.taken_for) or len(compared.holdings) == 1:
        return ""
    true = compared.hands[seen.seat]
    kind = kind_of(compared.ranking, true)
    called = true.name if kind == NO_PAIR else A_KIND[kind]
    whose = f"seat {seen.seat}'s best {compared.half.id} is" if compared.half else f"seat {seen.seat} shows"
    return "" if seen.taken_for.name == true.name else f", so {whose} {called}"


def elsewhere(verdict: Verdict, marked: PartVerdict) -> Reason | None:
    """Where else a wrong reply would have been right, if anywhere."""
    room = marked.other_room
    if room and not marked.sure:  # To the known holder of a wrong rule, this would read as an excuse.
        return Reason(f"your answer would be right in a room where {room.words}", room.source)
    other = None if marked.correct else KINDS[verdict.question.ask].writer.elsewhere(verdict.question, marked.given)
    return Reason(other) if other else None


def explanation(verdict: Verdict, more: bool = True) -> str:
    """The explanation of every part: the whole working, or without `more` the short form."""
    texts = {}
    for marked in verdict.parts:
        reasons = filter(None, [*part_reasons(verdict, marked), elsewhere(verdict, marked)])
        texts[marked.part.label] = " ".join(reason.full if more else reason.short for reason in reasons)
    return "\n".join(f"{label}: {text}" if len(texts) > 1 else text for label, text in texts.items())


def wrong_words(verdict: Verdict) -> str:
    """The replies that were wrong, to follow "you said"."""
    said = []
    for part, given, correct, *_ in verdict.parts:
        if not correct:
            words = reply_words(verdict.question, part, given)
            if part.kind is Kind.SEAT and given == verdict.question.you:
                words = "your own seat"
            if part.id == "thrown":
                words = f"to throw away {words}" if given else "to keep every card"
            if not part.cards:
                words = uncapital(words)
            if verdict.question.versus:
                words += f" in {part.label}"
            elif len(verdict.parts) > 1:
                words += f" for the {part.id}"
            said.append(words)
    return ", and ".join(said)


def temptation_words(verdict: Verdict) -> str:
    """What the holder of the verdict's pitfall would say, and why that is wrong."""
    wrong = next(marked for marked in verdict.parts if marked.cause)
    pitfall = wrong.pitfalls[0]
    rule = Reason(pitfall.true_rule(wrong.part.rules), pitfall.source)
    return f"you would say {wrong_words(verdict)}. {rule.full}"


def reply_words(question: Question, part: Part, reply: Reply) -> str:
    match part.kind:
        case Kind.SEAT:
            return f"Seat {reply}"
        case Kind.SEATS:
            return capital(seat_words(reply))
        case Kind.CARDS | Kind.SUBSET:
            return with_symbols(reply) or "no cards"
        case Kind.CARD:
            return with_symbols((reply,))
        case Kind.RANKS | Kind.RANK_SET:
            return spell(reply) or "none"
        case Kind.MOVES:
            return capital(moves_words(question, reply))
        case Kind.CHOICE:
            return dict(part.choices)[reply]
        case Kind.CHIPS:
            return ", ".join(f"{chips:,} to seat {seat}" for seat, chips in enumerate(reply, 1) if chips) or "nothing"
    return f"{reply:,}"
