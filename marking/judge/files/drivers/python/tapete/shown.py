"""Collects what an example shows, and tells it from what the work prints on its own."""

from __future__ import annotations

import builtins
import sys

from .hints import Container, FrameType
from .plain import plain_forms

EXAMPLE = "<example>"
LONGEST = 200_000


class Shown:
    def __init__(self, work_paths: Container[str]) -> None:
        self._work_paths = work_paths
        self.clear()

    def clear(self) -> None:
        self._all, self._shown = bytearray(), bytearray()
        self._has_value = False
        self._plain: dict[str, str] = {}

    def answer(self) -> dict[str, object]:
        return {
            "kind": "returned",
            "output": self._all.decode(errors="replace"),
            "shown": self._shown.decode(errors="replace"),
            "hasValue": self._has_value,
            "plain": list(self._plain.items()),
        }

    def hear(self, data: bytes) -> None:
        if len(self._all) < LONGEST:
            self._all += data[:LONGEST]
        if len(self._shown) < LONGEST and not self._is_from_work(sys._getframe(2)):
            self._shown += data[:LONGEST]

    def display(self, value: object) -> None:
        """What Python's prompt does with the value of an expression."""
        if value is not None:
            self._has_value = True
            sys.stdout.write(f"{value!r}\n")
            self._plain.update(plain_forms([value]))
            vars(builtins)["_"] = value

    def print(self, *values: object, **options: None) -> None:
        """An example's own print."""
        print(*values, **options)  # type: ignore[call-overload]
        self._plain.update(plain_forms(values))

    def _is_from_work(self, frame: FrameType | None) -> bool:
        while frame and frame.f_code.co_filename != EXAMPLE:
            if frame.f_code.co_filename in self._work_paths:
                return True
            frame = frame.f_back
        return False
