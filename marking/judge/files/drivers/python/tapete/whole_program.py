"""Runs a file as the main program on each of some inputs, and sends what its terminal showed."""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import sys

from . import channel
from .folder import FOLDER, read, short
from .pause import PAUSE, mark_pauses
from .program import Program
from .settings import seed_random
from .stopwatch import Stopwatch
from .terminal import Terminal
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Callable

    from .protocol import ProgramRun, Programs

INPUT = os.path.join(os.path.dirname(FOLDER), "input")
OUTPUT = os.path.join(os.path.dirname(FOLDER), "output")
# For any other program, that would only add what os.system("clear") writes.
WRITES_TO_DESCRIPTOR = (b"stdout.fileno", b"os.write", b"open(1")
LONGEST_FILE = 2**20
MOST_MODULES = 10


def run_programs(request: Programs, work: Work) -> None:
    path = work.importer.lab_modules[request["module"]]
    assert path
    try:
        program = Program(read(path), path)
        mark_pauses(program.tree)
        code = program.whole()
    except (SyntaxError, ValueError, RecursionError) as error:
        return channel.send(
            {"kind": "ran", "pieces": [], "files": {}, "error": work.describe(error, {})}
        )
    text = b"".join(map(read, work.paths))
    if b"random" in text:
        seed_random()
    stopwatch = Stopwatch()
    readers = ["fileinput", *small_modules_of(request["packages"])]
    # A look for the files that a run left open then meets only what the runs have made.
    gc.freeze()
    for run in request["runs"]:
        for name in readers:
            sys.modules.pop(name, None)
        answer = run_once(code, run, work, text)
        channel.send({**answer, "seconds": stopwatch.lap()})
    work.reset({})
    gc.collect()
    gc.unfreeze()
    feed("")


def small_modules_of(packages: list[str]) -> list[str]:
    """A small package may be one that reads the input for a course, and keeps its place in it."""
    names: list[str] = []
    for package in packages:
        own = [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]
        is_plain = all(str(vars(sys.modules[name]).get("__file__")).endswith(".py") for name in own)
        names += [package, *own] if is_plain and len(own) <= MOST_MODULES else []
    return names


def run_once(code: CodeType, run: ProgramRun, work: Work, text: bytes) -> dict[str, object]:
    """`text` is that of all the work's files, and spares most programs some slow steps."""
    names = work.reset({})
    if b"open" in text:
        gc.collect()  # Or the last run's open(0) would close this run's input, when it is freed.
    path, terminal = code.co_filename, Terminal(work.stdout, run["mostOutput"])
    work.skips, work.stdout.hear = False, terminal.hear
    vars(builtins).update({"input": terminal.input, PAUSE: terminal.pause})
    vars(os)["_exit"] = soft_exit(os.getpid(), os._exit)
    names["__file__"], sys.argv = path, [short(path), *run["args"]]
    feed(run["input"])
    atexit._clear()
    work.stdout.has_descriptor = any(sign in text for sign in WRITES_TO_DESCRIPTOR)
    if work.stdout.has_descriptor:
        redirect(1, OUTPUT, b"")
        work.stdout.hear = lambda data: os.write(1, data)
    answer: dict[str, object] = {"kind": "ran"}
    try:
        try:
            exec(code, names)
        except SystemExit:
            pass
        finish(text)
        work.stdout.drain()
        if work.stdout.has_descriptor:
            terminal.hear(read(OUTPUT))
    except BaseException as error:
        answer.update(error=work.describe(error, {}), readsPastInput=isinstance(error, EOFError))
    if terminal.overread and "error" not in answer:
        place = {"path": short(path), "line": terminal.overread}
        answer.update(error={"text": "", "like": [], "place": place}, readsPastInput=True)
    return {
        **answer,
        "pieces": [(kind, text.decode(errors="replace")) for kind, text in terminal.pieces],
        "files": {short(file): text_of(data) for file, data in work.files.written().items()},
        "floods": terminal.room < 0,
    }


def soft_exit(process: int, hard_exit: Callable[[int], None]) -> Callable[[int], None]:
    """Only a process that the program has started really ends."""
    return lambda status: sys.exit(status) if os.getpid() == process else hard_exit(status)


def feed(text: str) -> None:
    """Standard input is a real file, so that open(0) reads it too."""
    redirect(0, INPUT, text.encode())
    sys.stdin = vars(sys)["__stdin__"] = open(0, encoding="utf-8", closefd=False)


def redirect(descriptor: int, path: str, contents: bytes) -> None:
    file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0))
    os.write(file, contents)
    os.lseek(file, 0, os.SEEK_SET)
    if file != descriptor:
        os.dup2(file, descriptor)
        os.close(file)


def finish(text: bytes) -> None:
    """What Python does as it exits, for threads, handlers and files that are still open."""
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    if b"atexit" in text:
        atexit._run_exitfuncs()
    for each in gc.get_objects() if b"open" in text else ():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            try:
                each.flush()
            except (OSError, ValueError):
                pass  # It is closed.


def text_of(data: bytes) -> str:
    try:
        return data.decode()[:LONGEST_FILE]
    except UnicodeDecodeError:
        return data[:LONGEST_FILE].decode("latin-1")
