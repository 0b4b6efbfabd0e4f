"""The style rules by which the homework page marks itself with no script.

A condition is the end of a selector that is true of one question's section. In a section, the inputs of the first
part have the class `a`, and each a class of its own such as `a0` or `anone`. Those of the second part have `b`.
"""

from collections.abc import Iterable, Sequence

CHECKED = ":has(.done:checked)"


def ticked(box: str) -> str:
    return f":has(.{box}:checked)"


def any_of(conditions: Iterable[str]) -> str:
    return f":is({','.join(conditions)})"


def none_of(conditions: Iterable[str]) -> str:
    return f":not({','.join(conditions)})"


def ticked_besides(group: str, boxes: Sequence[str]) -> str:
    return f":has(.{group}:checked{none_of(f'.{box}' for box in boxes)})"


def exactly(group: str, boxes: Sequence[str]) -> str:
    return "".join(map(ticked, boxes)) + none_of([ticked_besides(group, boxes)])


def at_least(group: str, count: int) -> str:
    """This counts only inputs that are siblings, as the cards' are."""
    return f":has({'~'.join([f'.{group}:checked'] * count)})"


class Rules:
    """Gives out classes, and gathers the rules that show an element of each class while its condition holds."""

    def __init__(self) -> None:
        self._in_question: dict[str, str] = {}
        self._in_result: dict[str, str] = {}
        self._scoring: list[str] = []

    def score(self, number: int, is_right: str) -> None:
        """The section itself counts the point, since WebKit does not count an element that has only just been shown."""
        self._scoring.append(f"#q{number}{CHECKED}{is_right}")

    def in_question(self, condition: str) -> str:
        """An element of this class also hides any `otherwise` that follows it. Questions share these rules."""
        name = self._in_question.setdefault(condition, f"w{len(self._in_question)}")
        return f"when {name}"

    def in_result(self, number: int, condition: str) -> str:
        return self._in_result.setdefault(f"#q{number}{condition}", f"r{len(self._in_result)}")

    def style(self) -> str:
        rules = [f"{section}{{counter-increment:score 1}}" for section in self._scoring]
        for condition, name in self._in_question.items():
            rules.append(f".exercise{condition} .{name}{{display:var(--shown,block)}}")
            rules.append(f".exercise{condition} .{name}~.otherwise{{display:none}}")
        for section, name in self._in_result.items():
            rules.append(f"{section}~#result .{name}{{display:inline}}")
        return "\n".join(rules)
