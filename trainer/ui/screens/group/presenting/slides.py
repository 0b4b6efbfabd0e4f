"""What the wall says at each stage of an evening, and what only the leader is told."""

from html import escape

from trainer.phrases import counted
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.kinds import parts_of
from trainer.quiz.model.scene import Scene
from trainer.quiz.scenes import scene_of, telling_view, verdict_views
from trainer.quiz.wording.questions import givens, prompt, ruling_line
from trainer.quiz.wording.verdicts import explanation, reply_words, short_explanation
from trainer.study.group.evening import Evening
from trainer.study.group.slide import Slide, Stage
from trainer.ui.theme import DARK
from trainer.ui.widgets.explanation import unbroken

GOLD = DARK.gold
MUTED = DARK.muted
RIGHT = DARK.right
WRONG = DARK.wrong
ONE_LINE = 32
MOST_ROWS = 12
UNREACHED = (
    "phones are on this computer's network, with mobile data and any VPN off;",
    "it is no guest or hotel Wi-Fi, which keeps devices apart (a phone's hotspot works);",
    "this computer's firewall lets the trainer take connections;",
    "the right network was chosen. To choose another, end the evening and go back into it.",
)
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


def room_html(slide: Slide, cursor: int, people: int | None = None) -> str:
    """`people` is how many are in the room, if one is open."""
    question = slide.shown
    if not slide.revealed:
        stage = slide.stage.value if people is None else slide.stage.value.replace("Hands up", "Vote")
        html = _line(stage.upper(), GOLD, True, "small") + _line(prompt(question), bold=True, size="x-large")
        html += "".join(_line(told, MUTED, size="small") for told in givens(question))
        if people is not None and (vote := slide.open_vote):
            again = " again" if vote is Stage.RECOUNT else ""
            html += _line(f"{len(slide.ballots[vote])} of {counted(people, 'phone')} voted{again}", RIGHT, True)
            if again:
                html += _line(
                    "A first vote stands unless it is changed. These are the first votes.", MUTED, size="small"
                )
            elif slide.stage in COUNTING:
                html += _line("They are added when the vote closes.", MUTED, size="small")
        listing = slide.stage is not Stage.SHOW and (slide.stage in COUNTING or slide.voted(Stage.COUNT))
        return html + (_votes(slide, cursor, None) if listing else "")
    index = slide.revealed - 1
    verdict = slide.verdict_on(index)
    truth = ruled(question)
    part = verdict.parts[index]
    right = truth.parts[index]
    if len(verdict.parts) > 1:
        html = _line(f"{part.part.label}: {reply_words(question, part.part, right.given)}", GOLD, True, "x-large")
    else:
        html = _line(ruling_line(question), GOLD, True, "x-large")
    if slide.swapped:
        html = _line(f"IF THIS WERE {question.game.name.upper()}", MUTED, True, "small") + html
    if part.cause:
        html += _line(f"Pitfall: {part.cause.name}", WRONG, True)
    html += _line(short_explanation(verdict, part))
    if not slide.swapped:
        html += _votes(slide, -1, part.part.id)
    if question.note and slide.revealed == len(verdict.parts) and not slide.swapped:
        html += _line(question.note, MUTED)
    return html


def _votes(slide: Slide, cursor: int, revealed_part: str | None) -> str:
    """While a vote is open only its hands are shown, so that nobody can watch a neighbour's phone land."""
    is_counting = slide.stage in COUNTING
    stages = [stage for stage in COUNTING if slide.voted(stage) or stage is slide.stage]
    if slide.stage is Stage.RECOUNT and slide.first_ballots and not slide.counts[Stage.RECOUNT].total():
        stages.remove(Stage.RECOUNT)  # A column of noughts would look as if the phones' first votes were gone.
    splits = [slide.split(stage, with_phones=stage is not slide.stage) for stage in stages]
    votes = list(dict.fromkeys([*slide.votes, *(vote for split in splits for vote in split)]))
    parts = parts_of(slide.question)
    rows = []
    for part in parts:
        # A long list shows only the half that is being counted, and afterwards only what got votes.
        is_aside = is_counting and len(slide.votes) > 8 and part != slide.votes[cursor].part
        if is_aside or (revealed_part and part.id != revealed_part):
            continue
        own = [vote for vote in votes if vote.part == part]
        if not is_counting and not any(split[vote] for split in splits for vote in own):
            continue
        lines = []
        for vote in own:
            counts = [split[vote] for split in splits]
            right = revealed_part is not None and slide.holds_the_answer(vote)
            if is_counting and vote == slide.votes[cursor]:
                lines.append(_vote_row(vote.words, counts, "▶"))
            elif right and vote.is_vague:
                if any(counts):
                    lines.append(_vote_row(f"{vote.words} (not marked)", counts, "?"))
            elif is_counting or right or any(counts):
                lines.append(_vote_row(vote.words, counts, "✓" if right else ""))
        if lines and len(parts) > 1 and not revealed_part:
            rows.append(f'<tr><td colspan=3 style="color:{MUTED}"><small><b>{escape(part.label)}</b></small></td></tr>')
        rows += lines[:MOST_ROWS] if not is_counting and not revealed_part else lines
    if is_counting:
        rows.append(
            f'<tr><td colspan=3 style="color:{MUTED}"><small>Hands: type each count, then Enter.</small></td></tr>'
        )
    return f"<table width=100% cellpadding=2 style='margin-bottom:12px'>{''.join(rows)}</table>" if rows else ""


def _vote_row(words: str, counts: list[int], mark: str) -> str:
    """Short words are never wrapped: the type is made smaller instead."""
    colour = {"▶": GOLD, "✓": RIGHT}.get(mark, DARK.text)
    answer = f"<td width=100% style='white-space:{'pre' if len(words) <= ONE_LINE else 'normal'}'>{escape(words)}</td>"
    figures = "&nbsp;→&nbsp;".join(map(str, counts))
    cells = f"<td>{mark}</td>{answer}<td align=right style='white-space:pre'> <b>{figures}</b></td>"
    return f'<tr style="color:{colour}">{cells}</tr>'


def lobby_html(evening: Evening, link: str, is_unreached: bool, is_local: bool) -> str:
    names = [person.name for person in evening.door.people]
    if is_local:
        html = _line("ON THIS COMPUTER ONLY", GOLD, True, "small")
        html += _line("Phones cannot join. In a browser here, type:")
    else:
        html = _line("JOIN ON YOUR PHONE", GOLD, True, "small") + _line("Use the same Wi-Fi. Scan the code, or type:")
    html += _line(link.removeprefix("http://"), bold=True, size="x-large")
    if is_unreached and not is_local:
        return (
            html
            + _line("No phone has got through yet. Check that:", WRONG, True)
            + "".join(_line(f"• {each}", size="small") for each in UNREACHED)
        )
    html += _line(f"{len(names)} in: {', '.join(names)}" if names else "Nobody is in yet.", RIGHT)
    html += _line("A team gets a point when half or more of its phones end up right.", MUTED, size="small")
    return html + _line("Next goes to the question. J shows this again.", MUTED, size="small")


def leader_html(slide: Slide) -> str:
    truth = ruled(slide.shown)
    html = (
        _line("ONLY YOU SEE THIS", GOLD, True, "small")
        + _line(ruling_line(slide.shown), bold=True)
        + _line(explanation(truth))
    )
    return html + (_line(slide.question.note, RIGHT) if slide.question.note else "")


def ending_html(evening: Evening, code: str, news: str = "") -> str:
    caught = _line("WHAT CAUGHT US", GOLD, True, "small")
    for pitfall, hands in evening.caught()[:5]:
        caught += _line(f"{pitfall.name}: " + counted(hands, "vote").replace(" ", "\u00a0"), bold=True)
    if not evening.caught():
        counted_any = any(slide.voted(Stage.COUNT) and slide.is_closed for slide in evening.slides)
        caught += _line("No known pitfall took a vote." if counted_any else "There were no votes to go by.")
    caught += _line("This goes by first votes, on the questions whose answers were shown.", MUTED, size="small")
    columns = "<td width=6%></td>".join(f"<td width=47%>{cell}</td>" for cell in (_standings(evening), caught) if cell)
    homework = _line("HOMEWORK", GOLD, True, "small") + _line(code or "Dealing…", bold=True, size="xx-large")
    how = _line("In the trainer, choose File and then Enter a code. For phones, H saves it as a page to send.", MUTED)
    how += _line("Each ends in a result line, for the group's chat.", MUTED)
    return f"<table width=100%><tr>{columns}</tr></table><br>{homework}{_line(news, RIGHT) if news else how}"


def _standings(evening: Evening) -> str:
    scores = sorted(evening.scores(), key=lambda score: -score[1])
    rows = ""
    for name, points in scores:
        place = 1 + sum(other > points for _, other in scores)
        style = f"color:{GOLD}; font-size:large" if place == 1 and points else f"color:{DARK.text}"
        cells = f"<td width=10%>{place}</td><td>{escape(name)}</td><td align=right>{points}</td>"
        rows += f'<tr style="{style}; font-weight:700">{cells}</tr>'
    if not rows:
        return ""
    return _line("THE SCORES", GOLD, True, "small") + f"<table width=100% cellpadding=3>{rows}</table>"
