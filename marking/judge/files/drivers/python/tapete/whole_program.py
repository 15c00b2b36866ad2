"""Runs a file as the main program on each of some inputs.

A run that has the process to itself ends with it, and the host reads what it left. Any other is a
quick guess at that, which the judge confirms before it counts.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys

from . import channel
from .folder import read, short
from .hints import CodeType, ProgramRun, Programs
from .pause import mark_pauses
from .program import Program
from .stopwatch import Stopwatch
from .terminal import OUTPUT, Terminal
from .work import Work

LONGEST_FILE = 2**20


def answer(request: Programs, work: Work) -> None:
    path = work.importer.lab_modules[request["module"]]
    assert path
    try:
        program = Program(read(path), path)
        mark_pauses(program.tree)
        code = program.whole()
    except (SyntaxError, ValueError, RecursionError) as error:
        return channel.send({"kind": "ran", "error": work.describe(error, {})})
    for at, run in enumerate(request["runs"]):
        if at:
            work.reset({})
        execution = Execution(code, run, work)
        # Pyodide has no process to end.
        if request["isAlone"] and sys.platform != "emscripten":
            # Python calls it last, once the program's threads and handlers are done.
            atexit.register(execution.report)
            execution.run()
            sys.exit()
        execution.run()
        execution.wind_up()


class Execution:
    def __init__(self, code: CodeType, run: ProgramRun, work: Work) -> None:
        self._code, self._work = code, work
        self._terminal = Terminal(run["input"], run["mostOutput"])
        self._stopwatch = Stopwatch()
        self._answer: dict[str, object] = {"kind": "ran"}
        vars(sys.modules["__main__"])["__file__"] = code.co_filename
        sys.argv = [short(code.co_filename), *run["args"]]
        sys.path[0] = os.path.dirname(code.co_filename)
        work.skips = False

    def run(self) -> None:
        try:
            exec(self._code, vars(sys.modules["__main__"]))
        except SystemExit:
            pass
        except BaseException as error:
            thrown = self._work.describe(error, {})
            self._answer.update(error=thrown, readsPastInput=isinstance(error, EOFError))

    def report(self, output: str | None = None) -> None:
        if channel.is_forked():
            return  # To count its unread lines would take them from its parent.
        wait_for_children()
        self._answer.update(floods=self._terminal.room < 0, seconds=self._stopwatch.lap())
        self._answer.update(unreadLines=self._terminal.unread_lines(), output=output)
        channel.send(self._answer)

    def wind_up(self) -> None:
        """Frees the program's objects, which flushes its files, and sends what it left."""
        atexit._run_exitfuncs()
        sys.modules["__main__"] = type(sys)("__main__")
        gc.collect()
        self._work.stdout.connect()
        wait_for_children()
        for path, contents in self._work.files.changes().items():
            start = None if contents is None else contents[:LONGEST_FILE].decode("latin-1")
            channel.send({"kind": "file", "path": short(path), "bytes": start})
        self.report(read(OUTPUT).decode(errors="replace"))


def wait_for_children() -> None:
    """They may still print. multiprocessing waits for its own, and has one that outlives it."""
    try:
        while "multiprocessing" not in sys.modules:
            os.wait()
    except (AttributeError, OSError):
        pass
