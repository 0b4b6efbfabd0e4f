"""An irregularity and its ruling, in words."""

from collections.abc import Mapping

from trainer.engine.cards import spell
from trainer.engine.citations import Cite
from trainer.engine.rules.betting import Verb
from trainer.engine.rules.floor import Ruling
from trainer.phrases import NUMBERS, counted, listed, uncapital
from trainer.quiz.drills.betting import betting_now, stakes_of
from trainer.quiz.drills.procedure.irregularity import (
    MOST_SINCE,
    dealt_order,
    incident_of,
    most_acting,
    next_live,
    put_out,
    setting_of,
)
from trainer.quiz.drills.procedure.settings import ANY_ROUND, RULING_WORDS, SHOWDOWN
from trainer.quiz.drills.showdown import called_half
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.talk.reason import Reason
from trainer.quiz.talk.sources import cap_source, miscall_source
from trainer.quiz.talk.table import round_story, stakes_words
from trainer.quiz.writers.stories import STORIES
from trainer.quiz.writers.writer import Writer


def _known(question: Question) -> dict[str, object]:
    """The facts that an irregularity's story can name."""
    mishap, seat, _ = incident_of(question)
    moment = setting_of(question).moment
    rules = question.rules
    known: dict[str, object] = {
        "seat": seat,
        "other": next_live(question, seat),
        "place": "first" if seat == dealt_order(question)[0] else "second",
        "raises": NUMBERS[rules.limit.raises],
        "cap_source": cap_source(rules),
        "miscall_source": miscall_source(rules),
        "misdeal_source": Cite.DRAW_MISDEAL.in_game(rules.id),
    }
    cards = question.live[seat]
    if moment == SHOWDOWN and len(cards) == rules.form.cards:
        known["hand"] = called_half(rules).ranking.read(cards).name
        known["call"] = f"“{spell(question.called.ranks)}”" if question.called else "a better hand"
    if moment == ANY_ROUND:
        betting = betting_now(question)
        known |= {
            "level": f"{betting.level:,}",
            "bet": f"{betting.bet:,}",
            "raise_to": f"{betting.raise_to:,}",
            "put": f"{put_out(mishap, betting, question):,}",
            "other": betting.seat,
            "attacks": f"{betting.raise_verb}s",
            "passes": "calls" if betting.level else "checks",
        }
    return known


def _since(question: Question) -> str:
    since = incident_of(question).since
    when = "after the bring-in" if _is_third_street(question) else "since"
    if not since:
        return f"nobody has acted {when}"
    at_least = "at least " if len(since) >= min(MOST_SINCE, most_acting(question)) else ""
    if question.game.is_stud:
        acted = "1 player has" if len(since) == 1 else f"{len(since)} players have"
        return f"{at_least}{acted} acted {when}"
    actions = listed(counted(since.count(verb), verb) for verb in dict.fromkeys(since))
    return f"there {'has' if len(since) == 1 else 'have'} been {at_least}{actions.replace(Verb.ALL_IN, 'call')}"


def _is_third_street(question: Question) -> bool:
    return question.game.is_stud and setting_of(question).moment == 3


class IrregularityWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "What is the ruling?"

    def details(self, question: Question) -> list[str]:
        incident = incident_of(question)
        setting = setting_of(question)
        stakes = [stakes_words(question.rules, stakes_of(question))] if setting.moment == ANY_ROUND else []
        since = [f"When it is noticed, {_since(question)}."] if setting.timed else []
        return [*stakes, STORIES[incident.mishap].told.format(**_known(question)), *since]

    def narration(self, question: Question) -> list[str]:
        return [f"Earlier in the round: {uncapital(line)}" for line in round_story(question)]

    def outcome(self, question: Question) -> str:
        return uncapital(RULING_WORDS[Ruling(self.drill.right_reply(question))])

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        incident = incident_of(question)
        known = _known(question)
        story = STORIES[incident.mishap]
        in_time = part.rules.floor.rule(incident._replace(since=()))
        why = story.too_late if story.too_late and part.rules.floor.rule(incident) != in_time else story.why
        source = why.source.in_game(question.game.id) if isinstance(why.source, Cite) else str(why.source)
        reason = Reason(why.clause.format(**known), source.format(**known))
        if not (story.doubt and part.rules.floor.also_supported(incident)):
            return reason
        assert isinstance(story.doubt.source, Cite)
        doubt = story.doubt._replace(source=story.doubt.source.in_game(question.game.id))
        is_other_answer = given in part.rules.floor.also_supported(incident)
        brief = f"{reason.short} {doubt.clause}" if is_other_answer else reason.clause
        return Reason(brief, working=f"{reason.full} {doubt.full}")

    def facts(self, slip: Slip) -> Mapping[str, object]:
        incident = incident_of(slip.question)
        return {"seat": f"seat {incident.seat}", "acted": counted(len(incident.since), "player")}

    def elsewhere(self, question: Question, given: Reply) -> str | None:
        elsewhere = STORIES[incident_of(question).mishap].elsewhere
        if not elsewhere or self.drill.right_reply(question) == Ruling.PLAY_ON:
            return None
        ruling, words = elsewhere
        return words if given == ruling else None
