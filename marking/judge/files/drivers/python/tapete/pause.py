"""Tells a last input(), which only keeps the window open, from one that reads the input."""

from __future__ import annotations

import _ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

EXITS = ("exit", "quit")


class Pauses:
    def __init__(self, tree: _ast.Module, path: str) -> None:
        self._path = path
        self._functions = {s.name: s for s in tree.body if isinstance(s, _ast.FunctionDef)}
        # The lines of each call after which the program does nothing.
        self._last: set[int] = set()
        self._add_last_of(tree.body)

    def holds(self, frame: FrameType | None) -> bool:
        """Whether the call of input() that a frame is making is a pause."""
        lines = []
        while frame and frame.f_code.co_filename == self._path:
            lines.append(frame.f_lineno)
            frame = frame.f_back
        return bool(lines) and self._last.issuperset(lines)

    def _add_last_of(self, body: list[_ast.stmt]) -> None:
        *_, last = None, *(each for each in body if called_by(each) not in EXITS)
        if isinstance(last, _ast.If):
            self._add_last_of(last.body)
            self._add_last_of(last.orelse)
        elif last and (name := called_by(last)) in ("input", *self._functions):
            if name != "input":
                self._add_last_of(self._functions.pop(name).body)
            self._last.update(range(last.lineno, (last.end_lineno or last.lineno) + 1))


def called_by(statement: _ast.stmt) -> str:
    """What a statement calls, if that call is all that it does."""
    call = statement.value if isinstance(statement, (_ast.Expr, _ast.Assign)) else None
    if not isinstance(call, _ast.Call):
        return ""
    name = str(getattr(call.func, "id", "") or getattr(call.func, "attr", ""))
    is_plain = all(isinstance(each, (_ast.Constant, _ast.Name)) for each in call.args)
    return name if is_plain and (isinstance(call.func, _ast.Name) or name in EXITS) else ""
