"""Collects what an example shows, and tells it from what the work prints on its own."""

from __future__ import annotations

import builtins
import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Container

EXAMPLE = "<example>"
LONGEST = 200_000


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, work_paths: Container[str]) -> None:
        self._work_paths = work_paths
        self.clear()

    def clear(self) -> None:
        self.all = io.StringIO()
        self.shown = io.StringIO()
        self.has_value = False

    def write(self, text: str) -> int:
        if self.all.tell() < LONGEST:
            self.all.write(text[:LONGEST])
        if self.shown.tell() < LONGEST and not self._is_from_work(sys._getframe(1)):
            self.shown.write(text[:LONGEST])
        return len(text)

    def display(self, value: object) -> None:
        """What Python's prompt does with the value of an expression."""
        if value is not None:
            self.has_value = True
            sys.stdout.write(f"{value!r}\n")
            vars(builtins)["_"] = value

    def _is_from_work(self, frame: FrameType | None) -> bool:
        while frame and frame.f_code.co_filename != EXAMPLE:
            if frame.f_code.co_filename in self._work_paths:
                return True
            frame = frame.f_back
        return False
