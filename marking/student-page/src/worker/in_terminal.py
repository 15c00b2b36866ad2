"""Runs a file as `python` does in a terminal. It puts nothing back, so its Python is used once."""

from __future__ import annotations

import atexit
import io
import os
import shlex
import site
import sys
import time
from importlib import import_module
from typing import Callable, Protocol

from tapete.folder import FOLDER, full, read, without_folder

# The build puts both of these files in that package.
from tapete.in_browser import lay_out, tell_lines, tell_place  # type: ignore[import-not-found]


class Streams(Protocol):
    """The class of streams.ts."""

    isCatchingUp: bool

    def read(self) -> object: ...


class Keyboard(io.RawIOBase):
    def __init__(self, streams: Streams, can_wait: bool) -> None:
        self._streams, self._can_wait = streams, can_wait
        self._unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._unread or self._typed().encode()
        given, self._unread = data[: len(buffer)], data[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)

    def _typed(self) -> str:
        if self._streams.isCatchingUp:
            return str(self._streams.read())
        tell_place()
        text = self._streams.read()
        # The page now ends this worker. An exception would not do, since the work may catch it.
        while not self._can_wait:
            pass
        return str(import_module("pyodide.ffi").run_sync(text))


def run(
    files: list[tuple[str, memoryview]],
    path: str,
    args: str,
    seed: int | None,
    streams: Streams,
    show_error: Callable[[str], None],
) -> None:
    attach(streams, can_wait=seed is None)
    # Its state is otherwise the snapshot's, and the same in every run.
    if seed is not None or "random" in sys.modules:
        import_module("random").seed(seed)
    lay_out(files)
    os.chdir(FOLDER)
    try:
        sys.argv = [path, *shlex.split(args)]
        run_main(full(path))
    except SystemExit as stop:
        if not isinstance(stop.code, (int, type(None))):
            show_error(f"{stop.code}\n")
    except BaseException as error:
        show_error(traceback_of(error))
    atexit._run_exitfuncs()


def attach(streams: Streams, can_wait: bool) -> None:
    site.setquit()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(streams, can_wait)), "utf-8")
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(io.FileIO(descriptor, "w", closefd=False), "utf-8", write_through=True)
        for descriptor in (1, 2)
    )
    sleep = time.sleep
    vars(time)["sleep"] = lambda seconds: None if streams.isCatchingUp else sleep(seconds)


def run_main(path: str) -> None:
    folder = os.path.dirname(path)
    search, sys.path = sys.path, [folder, *sys.path]
    # The work's own random.py comes first, though Python's is in the snapshot.
    for name in {name[:-3] for name in os.listdir(folder) if name.endswith(".py")}:
        sys.modules.pop(name, None)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = path
    try:
        exec(compile(read(path), path, "exec", dont_inherit=True), vars(main))
    finally:
        sys.path = search


def traceback_of(error: BaseException) -> str:
    """It also tells the page which lines to mark."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    ours = os.path.dirname(__file__)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    lines = [(frame.filename, frame.lineno) for frame in report.stack]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno))
    tell_lines(lines[::-1])
    return without_folder("".join(report.format()))
