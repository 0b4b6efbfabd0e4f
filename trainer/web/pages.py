"""Filling the page's templates. Every text is escaped on its way in."""

from base64 import b64encode
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from trainer.engine.cards import DECK
from trainer.formats import ballots
from trainer.formats.results import MAX_NAME
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import parts_of
from trainer.quiz.model.lineup import LineUp
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.question import Kind, Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.scenes import scene_of, telling_view, verdict_views
from trainer.quiz.wording.questions import givens, prompt
from trainer.quiz.wording.verdicts import cause_name, part_explanation, reply_words, short_explanation, why_it_loses
from trainer.resources import ASSETS
from trainer.study.sitting.overlay import marker_label

FOLDER = ASSETS / "web"


class Lesson(NamedTuple):
    """What is said of one part of an answer."""

    label: str
    correct: bool
    said: str
    cause: str
    words: str
    working: str
    scene: Scene

    @property
    def line_up(self) -> LineUp | None:
        return self.scene.line_up


def lesson(verdict: Verdict, marked: PartVerdict) -> Lesson:
    several = len(verdict.parts) > 1
    views = verdict_views(verdict)
    return Lesson(
        marked.part.label if several else "",
        marked.correct,
        reply_words(verdict.question, marked.part, marked.given),
        cause_name(marked),
        short_explanation(verdict, marked) if marked.correct else why_it_loses(verdict, marked),
        part_explanation(verdict, marked),
        views[telling_view(verdict, views, marked.part.id if several else "")].scene,
    )


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(Kind=Kind, ballots=ballots, marker_label=marker_label, MAX_NAME=MAX_NAME)
    return templates


def render(template: str, **facts: Any) -> Markup:
    return Markup(_templates().get_template(template).render(**facts))


@lru_cache(maxsize=64)
def asking(question: Question, ballot: str = "") -> Markup:
    """The question and its table, with the controls for answering it. `ballot` is what they start on."""
    parts = parts_of(question)
    chosen = [reply.split(".") for reply in ballot.split("|")] if ballot else [[]] * len(parts)
    facts = {"prompt": prompt(question), "givens": givens(question), "scene": scene_of(question)}
    return render("asking.html", question=question, parts=parts, chosen=chosen, **facts)


def asset(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def _allowed(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def page(title: str, body: Markup, script: str, connects: bool = False, own_style: str = "") -> str:
    """A page with its style, script and cards inside. The browser is told to fetch and to run nothing else."""
    style = asset("page.css") + own_style
    code = asset(script)
    if connects:
        code = asset("ballot.js") + code
    art = (ASSETS / "cards.svg").read_text(encoding="utf-8")
    shapes = art[art.index("-->") + 3 : art.index('<g fill="currentColor">')].replace("redFill", "currentColor")
    policy = f"default-src 'none'; style-src {_allowed(style)}; script-src {_allowed(code)}; img-src data:"
    if connects:
        policy += "; connect-src 'self'"
    parts = {"style": Markup(style), "script": Markup(code), "shapes": Markup(shapes)}
    return str(render("page.html", title=title, body=body, policy=policy, deck=DECK, **parts))
