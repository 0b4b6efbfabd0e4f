"""What the wall says at each stage of an evening, and what only the leader is told."""

from html import escape

from trainer.phrases import counted
from trainer.quiz.drills import parts_of
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.model.scene import Scene
from trainer.quiz.scenes import scene_of, telling_view, verdict_views
from trainer.quiz.wording.questions import givens, prompt, ruling_line
from trainer.quiz.wording.verdicts import explanation, reply_words, short_explanation
from trainer.study.group.evening import Evening, Slide, Stage
from trainer.ui.theme import DARK
from trainer.ui.widgets.explanation import unbroken

GOLD, MUTED, RIGHT, WRONG = DARK.gold, DARK.muted, DARK.right, DARK.wrong
COUNTING = (Stage.COUNT, Stage.RECOUNT)


def _line(text: str, colour: str = DARK.text, bold: bool = False, size: str = "medium") -> str:
    words = unbroken(text).replace("\n", "<br>")
    style = f"margin:0 0 10px 0; color:{colour}; font-size:{size}; font-weight:{700 if bold else 400}"
    return f'<p style="{style}">{words}</p>'


def table_of(slide: Slide) -> Scene:
    """The table as the room may see it. A half that has not been revealed is not named."""
    question = slide.shown
    if not slide.revealed:
        return scene_of(question)
    part = parts_of(question)[slide.revealed - 1]
    views = verdict_views(verdict := slide.verdict_on(slide.revealed - 1), own=False)
    view = views[telling_view(verdict, views, part.id)]
    named = slide.revealed if len(parts_of(question)) > 1 else None
    return view.scene.with_seats(lambda seat: {"captions": seat.captions[:named]})


def room_html(slide: Slide, cursor: int) -> str:
    question = slide.shown
    if not slide.revealed:
        html = _line(slide.stage.value.upper(), GOLD, True, "small") + _line(
            prompt(question), bold=True, size="x-large"
        )
        html += "".join(_line(told, MUTED, size="small") for told in givens(question))
        listing = slide.stage is not Stage.SHOW and (slide.stage in COUNTING or slide.counts[Stage.COUNT].total())
        return html + (_votes(slide, cursor, None) if listing else "")
    index = slide.revealed - 1
    verdict, truth = slide.verdict_on(index), ruled(question)
    part, right = verdict.parts[index], truth.parts[index]
    if len(verdict.parts) > 1:
        html = _line(f"{part.part.label}: {reply_words(question, part.part, right.given)}", GOLD, True, "x-large")
    else:
        html = _line(ruling_line(question), GOLD, True, "x-large")
    if part.pitfalls:
        html += _line(part.pitfalls[0].name, WRONG, True)
    html += _line(short_explanation(verdict, part))
    if not slide.swapped and slide.was_counted(part.part):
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
        words = (f"{vote.part.label}: " if several and not revealed_part else "") + vote.words
        mark = "▶" if current else "✓" if right else ""
        style = f"color:{RIGHT if right else GOLD if current else DARK.text}"
        hands = "&nbsp;→&nbsp;".join(map(str, counts))
        cells = f"<td width=8%>{mark}</td><td>{escape(words)}</td><td align=right>{hands}</td>"
        rows.append(f'<tr style="{style}">{cells}</tr>')
    if slide.stage in COUNTING:
        hint = "Type each count, then press Down." + (
            " The other half follows." if len(rows) < len(slide.votes) else ""
        )
        rows.append(f'<tr><td></td><td colspan=2 style="color:{MUTED}"><small>{hint}</small></td></tr>')
    return f"<table width=100% cellpadding=2 style='margin-bottom:12px'>{''.join(rows)}</table>"


def leader_html(slide: Slide) -> str:
    truth = ruled(slide.shown)
    html = (
        _line("ONLY YOU SEE THIS", GOLD, True, "small")
        + _line(ruling_line(slide.shown), bold=True)
        + _line(explanation(truth))
    )
    return html + (_line(slide.question.note, RIGHT) if slide.question.note else "")


def ending_html(evening: Evening, code: str) -> str:
    caught = _line("WHAT CAUGHT US", GOLD, True, "small")
    for pitfall, hands in evening.caught()[:5]:
        caught += _line(f"{pitfall.name}: {counted(hands, 'hand')} up", bold=True)
    if not evening.caught():
        counted_any = any(slide.counts[Stage.COUNT].total() for slide in evening.slides)
        caught += _line("No known pitfall took a vote." if counted_any else "No hands were counted.")
    columns = "<td width=6%></td>".join(f"<td width=47%>{cell}</td>" for cell in (_standings(evening), caught) if cell)
    homework = _line("HOMEWORK", GOLD, True, "small") + _line(code or "Dealing…", bold=True, size="xx-large")
    how = _line("In the trainer, choose File and then Enter a quiz code.", MUTED)
    return f"<table width=100%><tr>{columns}</tr></table><br>{homework}{how}"


def _standings(evening: Evening) -> str:
    scores, rows = sorted(evening.scores(), key=lambda score: -score[1]), ""
    for name, points in scores:
        place = 1 + sum(other > points for _, other in scores)
        style = f"color:{GOLD}; font-size:large" if place == 1 and points else f"color:{DARK.text}"
        cells = f"<td width=10%>{place}</td><td>{escape(name)}</td><td align=right>{points}</td>"
        rows += f'<tr style="{style}; font-weight:700">{cells}</tr>'
    return rows and _line("THE SCORES", GOLD, True, "small") + f"<table width=100% cellpadding=3>{rows}</table>"
