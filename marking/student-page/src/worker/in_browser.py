"""Serves the judge in Pyodide, where one Python takes the files of each driver by turns."""

from __future__ import annotations

import gc
import importlib
import json
import os
import pkgutil
import shutil
import signal
import subprocess
import sys
import threading
import time
from typing import Callable, NoReturn, Sequence

import tapete
from tapete import channel, server
from tapete.folder import FOLDER, full, short, write
from tapete.work import Work

HOME = os.path.dirname(FOLDER)
# These serve a lecturer or need a package, and are slow to import.
UNUSED = ("docstrings", "starter", "with_pytest")
SHORTEST_SLEEP = 0.001
MOST_FRAMES = 50

_work: Work | None = None
_tell_stack: Callable[[str], None]


def warm_up() -> None:
    """What is imported here is in the snapshot, and is never part of an example's time."""
    for module in pkgutil.iter_modules(tapete.__path__):
        if module.name not in UNUSED:
            importlib.import_module(f"tapete.{module.name}")
    # A program may end so, and here there is no process to end.
    vars(os)["_exit"] = sys.exit
    # Each change of driver collects the garbage, and need not look at any of this.
    gc.freeze()


def connect(
    carry: Callable[[str], None],
    tell_sleep: Callable[[bool], None],
    tell_stack: Callable[[str], None],
) -> None:
    global _tell_stack
    _tell_stack = tell_stack
    signal.signal(signal.SIGUSR1, tell_place)
    channel.carry = carry
    real_sleep = time.sleep

    def sleep(seconds: float) -> None:
        """A browser cannot read processor time, so it is told which time is not work."""
        if seconds < SHORTEST_SLEEP:
            return real_sleep(seconds)
        tell_place()
        tell_sleep(True)
        try:
            real_sleep(seconds)
        finally:
            tell_sleep(False)

    vars(time)["sleep"] = sleep
    threading.Thread.start = absent("threading")  # type: ignore[method-assign, assignment]
    subprocess.Popen.__init__ = absent("subprocess")  # type: ignore[method-assign, assignment]


def tell_place(*_signal: object) -> None:
    """The page cannot ask a busy Python where it is, so it is told from time to time."""
    lines: list[tuple[str, int | None]] = []
    frame = sys._getframe().f_back
    while frame and len(lines) < MOST_FRAMES:
        lines.append((frame.f_code.co_filename, frame.f_lineno))
        frame = frame.f_back
    try:
        tell_lines(lines)
    except RecursionError:
        pass  # The work is close to its limit, and must not be blamed for these calls.


def tell_lines(lines: Sequence[tuple[str, int | None]]) -> None:
    own = [
        {"path": short(file), "line": at} for file, at in lines if file.startswith(FOLDER) and at
    ]
    _tell_stack(json.dumps(own))


def absent(module: str) -> Callable[[], NoReturn]:
    """The judge leaves what a Python lacks to review, where any other error would be a fault."""

    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise ImportError(f"{module} does not work in a browser", name=module)

    return refuse


def serve(files: list[tuple[str, memoryview]], setup: str) -> None:
    global _work
    if _work:
        _work.close()
        gc.collect()
        os.chdir(HOME)
        shutil.rmtree(FOLDER)
    lay_out(files)
    _work = server.start(json.loads(setup))


def lay_out(files: list[tuple[str, memoryview]]) -> None:
    os.mkdir(FOLDER)
    for path, contents in files:
        os.makedirs(os.path.dirname(full(path)), exist_ok=True)
        write(full(path), bytes(contents))


def answer(request: str) -> None:
    assert _work
    server.answer(json.loads(request), _work)
