"""What a program's terminal shows: its output, its prompts and what was typed."""

from __future__ import annotations

import sys

from .output import Stdout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


class Flood(BaseException):
    """The program has printed far more than any right answer."""


class Terminal:
    def __init__(self, stdout: Stdout, most_output: int) -> None:
        self.pieces: list[tuple[str, bytearray]] = []
        self.room = most_output
        # The line of a pause that output came after, which made it a read past the end.
        self.overread: int | None = None
        self._paused_at: int | None = None
        self._stdout = stdout

    def hear(self, data: bytes) -> None:
        if self.room < 0:
            raise Flood
        if self._paused_at and bytes(data).strip():
            self.overread = self._paused_at
        if not self.pieces or self.pieces[-1][0] != "output":
            self._show("output", "")
        self.pieces[-1][1].extend(data[: self.room + 1])
        self.room -= len(data)

    def input(self, prompt: object = "", /) -> str:
        self._stdout.drain()
        self._show("prompt", prompt)
        line: str = sys.stdin.readline()
        if not line:
            raise EOFError("EOF when reading a line")
        self._show("typed", line.rstrip("\n"))
        return line.rstrip("\n")

    def pause(self, read: Callable[[object], object], *prompt: object) -> object:
        """An input() whose result is unused. While there is input, it reads as any other."""
        try:
            return read(*prompt)
        except EOFError:
            if read != self.input:
                raise
        self.pieces[-1] = ("pause", self.pieces[-1][1])
        self._paused_at = self._paused_at or sys._getframe(1).f_lineno
        return ""

    def _show(self, kind: str, text: object) -> None:
        self.pieces.append((kind, bytearray(str(text), "utf-8", "replace")))
