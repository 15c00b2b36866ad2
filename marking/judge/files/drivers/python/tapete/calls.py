"""Finds which of the solution's functions and methods an example calls directly."""

from __future__ import annotations

import contextlib
import sys

from .outline import definitions_in
from .output import EXAMPLE
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Iterator

_spans: dict[str, list[tuple[range, str]]] = {}


@contextlib.contextmanager
def direct_calls(work: Work) -> Iterator[set[str]]:
    calls: set[str] = set()
    paths = set(work.lab_modules.values())

    def on_call(frame: FrameType, _event: str, _argument: object) -> None:
        if frame.f_code.co_filename not in paths:
            return
        caller = frame.f_back
        # A library between the two, such as sorted or contextlib, leaves the call direct.
        while caller and caller.f_code.co_filename not in (EXAMPLE, *paths):
            caller = caller.f_back
        if caller and caller.f_code.co_filename == EXAMPLE:
            calls.update(owner_of(frame.f_code, work))

    # A tracer that returns None hears of calls alone, which slows the solution least.
    sys.settrace(on_call)
    try:
        yield calls
    finally:
        sys.settrace(None)


def owner_of(code: CodeType, work: Work) -> list[str]:
    """The definition whose lines hold some code, which may be a generator or a lambda inside it."""
    path = code.co_filename
    if code.co_name == "<module>":
        return []
    if path not in _spans:
        _spans[path] = [
            (lines, name) for name, lines, _ in definitions_in(work.program(path).tree) if lines
        ]
    return [name for lines, name in _spans[path] if code.co_firstlineno in lines]
