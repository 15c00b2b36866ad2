"""A program's standard streams. They are files, so that any code or process can use them."""

from __future__ import annotations

import builtins
import io
import os
import sys

from .folder import FOLDER
from .hints import Callable
from .pause import PAUSE

INPUT = os.path.join(os.path.dirname(FOLDER), "input")
OUTPUT = os.path.join(os.path.dirname(FOLDER), "output")


class Flood(BaseException):
    """The program has printed far more than any right answer."""


class Stdin(io.TextIOWrapper):
    def close(self) -> None:
        """exit() closes it, before its unread lines are counted."""


class Terminal(io.FileIO):
    """Standard output, in which each input() leaves the marks that src/python/remains.ts reads."""

    def __init__(self, typed: str, most_output: int) -> None:
        redirect(0, INPUT, typed.encode())
        redirect(1, OUTPUT, b"")
        super().__init__(1, "w", closefd=False)
        self.room = most_output
        self._stdin = Stdin(open(0, "rb", closefd=False), "utf-8")
        # Each line is out at once, as on the student's own terminal.
        buffer = io.BufferedWriter(self)  # type: ignore[type-var]
        stdout = io.TextIOWrapper(buffer, "utf-8", "backslashreplace", "\n", True)
        vars(sys).update(stdin=self._stdin, __stdin__=self._stdin, stdout=stdout, __stdout__=stdout)
        vars(builtins).update({"input": self.input, PAUSE: self.pause})

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._spend(len(data))
        return super().write(data)

    def input(self, prompt: object = "", /) -> str:
        sys.stdout.flush()
        line: str = sys.stdin.readline()
        if not line:
            self._spend(len(str(prompt)) + 1)
            mark(prompt=prompt)
            raise EOFError("EOF when reading a line")
        mark(prompt=prompt, typed=line.rstrip("\n"))
        return line.rstrip("\n")

    def pause(self, read: Callable[[object], object], *prompt: object) -> object:
        """An input() whose result is unused. While there is input, it reads as any other."""
        try:
            return read(*prompt)
        except EOFError:
            if read != self.input:
                raise
        mark(pause=sys._getframe(1).f_lineno)
        return ""

    def unread_lines(self) -> int | None:
        try:
            return len(self._stdin.readlines())
        except (OSError, ValueError):
            return None

    def _spend(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise Flood


def mark(**pieces: object) -> None:
    """Unicode keeps the two characters around each piece for a program's internal use."""
    marks = "".join(f"\ufdd0{kind} {text!s}\ufdd1" for kind, text in pieces.items())
    os.write(1, marks.encode(errors="replace"))


def redirect(descriptor: int, path: str, contents: bytes) -> None:
    try:
        # A file that is emptied is slow to write again, and an earlier run may still write in it.
        os.remove(path)
    except OSError:
        pass
    file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0))
    os.write(file, contents)
    os.lseek(file, 0, os.SEEK_SET)
    if file != descriptor:
        os.dup2(file, descriptor)
        os.close(file)
