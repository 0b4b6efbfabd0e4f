"""What the wall says at each stage of an evening, and what only the leader is told."""

from html import escape

from trainer.quiz.drills import DRILLS
from trainer.quiz.grading import ruled, ruling_line
from trainer.quiz.scene import Scene
from trainer.quiz.sharing import givens, reply_words
from trainer.quiz.words import counted, listed, sentence
from trainer.study.evening import Evening, Slide, Stage
from trainer.ui.theme import DARK

GOLD, MUTED, RIGHT, WRONG = DARK.gold, DARK.muted, DARK.right, DARK.wrong
COUNTING = (Stage.COUNT, Stage.RECOUNT)


def _line(text: str, colour: str = DARK.text, bold: bool = False, size: str = "medium") -> str:
    words = escape(text).replace("\n", "<br>")
    style = f"margin:0 0 10px 0; color:{colour}; font-size:{size}; font-weight:{700 if bold else 400}"
    return f'<p style="{style}">{words}</p>'


def table_of(slide: Slide) -> Scene:
    """The table as the room may see it. A half that has not been revealed is not named."""
    question = slide.shown
    drill = DRILLS[question.ask]
    if not slide.revealed:
        return drill.scene(question)
    part = drill.parts(question)[slide.revealed - 1]
    view = next(view for view in drill.views(question, {}) if view.part == part.id)
    named = slide.revealed if len(drill.parts(question)) > 1 else None
    return view.scene.with_seats(lambda seat: {"captions": seat.captions[:named]})


def room_html(slide: Slide, cursor: int) -> str:
    question = slide.shown
    drill = DRILLS[question.ask]
    if not slide.revealed:
        html = _line(slide.stage.value.upper(), GOLD, True, "small") + _line(
            drill.prompt(question), bold=True, size="x-large"
        )
        html += "".join(_line(told, MUTED, size="small") for told in givens(question))
        listing = slide.stage is not Stage.SHOW and (slide.stage in COUNTING or slide.counts[Stage.COUNT].total())
        return html + (_votes(slide, cursor, None) if listing else "")
    index = slide.revealed - 1
    verdict, truth = slide.verdict_on(index), ruled(question)
    part, right = verdict.parts[index], truth.parts[index]
    if len(verdict.parts) > 1:
        html = _line(f"{part.part.label}: {reply_words(part.part, right.given)}", GOLD, True, "x-large")
    else:
        html = _line(ruling_line(question), GOLD, True, "x-large")
    html += _line(right.explanation)
    if part.pitfalls:
        html += _line(f"{part.pitfalls[0].name}. {sentence(part.pitfalls[0].truth(part.part.rules))}", WRONG)
    if slide.counts[Stage.COUNT].total() and not slide.swapped:
        html += _votes(slide, -1, part.part.id)
    return html + (
        _line(question.note, MUTED)
        if question.note and slide.revealed == len(verdict.parts) and not slide.swapped
        else ""
    )


def _votes(slide: Slide, cursor: int, revealed_part: str | None) -> str:
    stages = [stage for stage in COUNTING if slide.counts[stage].total() or stage is slide.stage]
    several, rows = len({vote.part.id for vote in slide.votes}) > 1, []
    for index, vote in enumerate(slide.votes):
        counts = [slide.counts[stage][index] for stage in stages]
        right = revealed_part is not None and slide.is_right(vote)
        current = slide.stage in COUNTING and index == cursor
        # A long list shows only the half that is being counted, and afterwards only what got votes.
        same_part = vote.part == slide.votes[cursor].part or len(slide.votes) <= 8
        if vote.part.id != (revealed_part or vote.part.id) or not (
            same_part if slide.stage in COUNTING else right or any(counts)
        ):
            continue
        words = f"{vote.part.label}: " * (several and not revealed_part) + vote.words
        mark = "▶" if current else "✓" if right else ""
        style = f"color:{RIGHT if right else GOLD if current else DARK.text}"
        hands = "&nbsp;→&nbsp;".join(map(str, counts))
        cells = f"<td width=8%>{mark}</td><td>{escape(words)}</td><td align=right>{hands}</td>"
        rows.append(f'<tr style="{style}">{cells}</tr>')
    if slide.stage in COUNTING and several and len(rows) < len(slide.votes):
        rows.append(
            f'<tr><td></td><td colspan=2 style="color:{MUTED}"><small>Down goes on to the other half</small></td></tr>'
        )
    return f"<table width=100% cellpadding=2 style='margin-bottom:12px'>{''.join(rows)}</table>"


def leader_html(slide: Slide) -> str:
    truth = ruled(slide.shown)
    html = (
        _line("ONLY YOU SEE THIS", GOLD, True, "small")
        + _line(ruling_line(slide.shown), bold=True)
        + _line(truth.explanation)
    )
    return html + (_line(slide.question.note, RIGHT) if slide.question.note else "")


def ending_html(evening: Evening, code: str) -> str:
    html = _line("WHAT CAUGHT US", GOLD, True, "small")
    for pitfall, hands in evening.caught()[:5]:
        html += _line(f"{pitfall.name}: {counted(hands, 'hand')} up", bold=True, size="large")
    if not evening.caught():
        counted_any = any(slide.counts[Stage.COUNT].total() for slide in evening.slides)
        html += _line("No known pitfall took a vote." if counted_any else "No hands were counted.", size="large")
    if most := max((points for _, points in evening.scores()), default=0):
        winners = listed(name for name, points in evening.scores() if points == most)
        html += _line(f"Top of the table: {winners}, with {most}", RIGHT, True, "large")
    html += "<br>" + _line("HOMEWORK", GOLD, True, "small") + _line(code or "Dealing…", bold=True, size="xx-large")
    return html + _line("In the trainer, choose File and then Enter a quiz code.", MUTED)


def footer(evening: Evening, clock: str) -> str:
    place = "" if evening.over else f"{evening.index + 1} of {len(evening.slides)}"
    scores = (
        f"[{key}] {name}: {points}".replace(" ", "\u00a0") for key, (name, points) in enumerate(evening.scores(), 1)
    )
    return "      ".join(filter(None, (place, clock, *scores)))
