"""The manual's examples run, and its lists are whole."""

import ast
import json
import re

import pytest

from tests.support import ROOT
from trainer.engine import games
from trainer.engine.citations import Cite
from trainer.engine.house import HOUSE_RULES
from trainer.engine.rules.floor import Mishap
from trainer.formats.questions import DRILL_KEYS, KEYS, read_question, write_question
from trainer.quiz.kinds import DRILLS
from trainer.quiz.pitfalls import PITFALLS


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("line", "".join(blocks("format", "json")).splitlines())
def test_each_example_of_the_format_has_its_answer(line):
    assert write_question(read_question(json.loads(line))) == json.loads(line)


@pytest.mark.parametrize(
    ("name", "ids"),
    [("rules", [*games.GAMES, *HOUSE_RULES, *PITFALLS]), ("format", [*DRILLS, *KEYS, *DRILL_KEYS, *Mishap])],
)
def test_every_id_is_in_the_reference(name, ids):
    assert [each for each in ids if f"`{each}`" not in page(name)] == []


def test_the_manual_lists_the_sources_that_the_app_cites():
    table = page("rules").partition("## Sources")[2].partition("## ")[0]
    assert re.findall(r"^\| (.+) \| (.+) \|$", table, re.MULTILINE)[1:] == [(each.says, each.source) for each in Cite]


def test_no_rule_number_is_written_outside_that_table():
    texts = {path: path.read_text(encoding="utf-8") for path in (ROOT / "assets").glob("*/*")}
    for path in (ROOT / "trainer").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts[path] = " ".join(str(n.value) for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    assert [path.name for path, text in texts.items() if re.search(r"(WSOP|TDA) (\d|RP)", text)] == ["citations.py"]


def anchors(path):
    headings = re.findall(r"^#+ (.+)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_link_leads_somewhere():
    for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", path.read_text(encoding="utf-8")):
            linked = path.parent / target if target else path
            assert linked.exists(), (path.name, target)
            assert not anchor or anchor in anchors(linked), (path.name, target, anchor)
