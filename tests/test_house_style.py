"""Rules of style that no linter holds."""

import ast
from collections import Counter

from tests.support import ROOT

SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "trainer").rglob("*.py")}


def test_no_two_classes_share_a_name():
    names = Counter(n.name for tree in SOURCES.values() for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_text_is_switched_on_by_multiplying_it():
    def is_text(node):
        return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))

    products = ((path, n) for path, tree in SOURCES.items() for n in ast.walk(tree) if isinstance(n, ast.BinOp))
    assert [(path.name, n.lineno) for path, n in products if isinstance(n.op, ast.Mult) and is_text(n.left)] == []
