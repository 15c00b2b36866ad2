"""Finds which functions and methods an example calls directly, and which of those call which."""

from __future__ import annotations

import ast
import sys

from . import channel
from .hints import CodeType, FrameType
from .outline import definitions_in, lines_of
from .scopes import bound_in
from .shown import EXAMPLE
from .work import Work


class Tracer:
    def __init__(self, work: Work, tells_calls: bool) -> None:
        """With `tells_calls`, each new call in the work is sent at once: it may never return."""
        self._work = work
        self._tells_calls = tells_calls
        self._direct: set[str] = set()
        self._told: set[tuple[str, str]] = set()
        self._owners: dict[str, dict[int, str]] = {}

    def start(self) -> None:
        self._direct = set()
        # A tracer that returns None hears of calls alone, which slows the work least.
        sys.settrace(self._on_call)

    def stop(self) -> list[str]:
        sys.settrace(None)
        return sorted(self._direct - {""})

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> None:
        paths = self._work.paths
        if frame.f_code.co_filename not in paths:
            return
        caller = frame.f_back
        # A library between the two, such as sorted or contextlib, leaves the call direct.
        while caller and (path := caller.f_code.co_filename) != EXAMPLE and path not in paths:
            caller = caller.f_back
        if caller and path == EXAMPLE:
            self._direct.add(self._owner_of(frame.f_code))
        elif caller and self._tells_calls:
            call = self._owner_of(caller.f_code), self._owner_of(frame.f_code)
            if all(call) and call not in self._told:
                self._told.add(call)
                channel.send({"kind": "call", "caller": call[0], "callee": call[1]})

    def _owner_of(self, code: CodeType) -> str:
        """The definition whose lines hold some code, which may be a generator or a lambda in it."""
        path = code.co_filename
        if path not in self._owners:
            tree = self._work.program(path).tree
            spans = [(name, lines) for name, lines, _ in definitions_in(tree)]
            values = [each for each in tree.body if isinstance(each, ast.Assign)]
            spans += [(name, lines_of(each)) for each in values for name in bound_in(each.targets)]
            self._owners[path] = {line: name for name, lines in spans for line in lines}
        return "" if code.co_name == "<module>" else self._owners[path].get(code.co_firstlineno, "")
