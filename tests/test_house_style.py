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


def places(kind, is_at_fault):
    """Each node of this kind that is at fault, by file and line."""
    nodes = ((path, node) for path, tree in SOURCES.items() for node in ast.walk(tree) if isinstance(node, kind))
    return [(path.name, node.lineno) for path, node in nodes if is_at_fault(node)]


def test_no_conditional_expression_is_a_statement():
    def is_conditional(statement):
        value = statement.value
        if isinstance(value, ast.YieldFrom):
            value = value.value
        return isinstance(value, ast.IfExp | ast.BoolOp)

    assert places(ast.Expr, is_conditional) == []


def test_no_conditional_expression_holds_another():
    def is_nested(node):
        return any(isinstance(part, ast.IfExp) for part in (node.body, node.test, node.orelse))

    assert places(ast.IfExp, is_nested) == []


def test_assignments_are_packed_into_a_tuple_only_to_swap():
    def is_packed(node):
        target = node.targets[0]
        if not (isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)):
            return False
        if any(isinstance(each, ast.Starred) for each in (*target.elts, *node.value.elts)):
            return False
        return sorted(map(ast.unparse, target.elts)) != sorted(map(ast.unparse, node.value.elts))

    assert places(ast.Assign, is_packed) == []


def test_comparisons_are_chained_only_to_state_a_range():
    def hides_an_and(node):
        return len(node.ops) > 1 and not all(isinstance(op, ast.Lt | ast.LtE) for op in node.ops)

    assert places(ast.Compare, hides_an_and) == []


def calls(name):
    """Each call of a function or method with this name, with the name of its file."""
    for path, tree in SOURCES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == name:
                yield path.name, node


def test_sqlite_is_given_only_the_file_by_position_as_python_3_15_requires():
    connections = [(file, call) for file, call in calls("connect") if ast.unparse(call.func) == "sqlite3.connect"]
    assert connections
    assert [(file, call.lineno) for file, call in connections if len(call.args) != 1] == []


def test_files_are_moved_only_by_the_function_that_waits_for_a_virus_scanner():
    # A path's `replace` takes one argument. A text's takes two, and a date's or a dataclass's takes keywords.
    assert {file for file, call in calls("replace") if len(call.args) == 1 and not call.keywords} == {"atomic.py"}
