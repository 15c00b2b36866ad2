"""Serves the judge in Pyodide, where one Python takes the files of each driver by turns."""

from __future__ import annotations

import gc
import importlib
import json
import os
import pkgutil
import shutil
import subprocess
import sys
import threading
import time
from typing import Callable, NoReturn

import tapete
from tapete import channel
from tapete.folder import FOLDER, full, write
from tapete.server import Server

HOME = os.path.dirname(FOLDER)
# These serve a lecturer or need a package, and are slow to import.
UNUSED = ("docstrings", "starter", "with_pytest")
SHORTEST_SLEEP = 0.001

_server: Server | None = None


def warm_up() -> None:
    """What is imported here is in the snapshot, and is never part of an example's time."""
    for module in pkgutil.iter_modules(tapete.__path__):
        if module.name not in UNUSED:
            importlib.import_module(f"tapete.{module.name}")
    # A program may end so, and here there is no process to end.
    vars(os)["_exit"] = sys.exit
    # Each change of driver collects the garbage, and need not look at any of this.
    gc.freeze()


def connect(carry: Callable[[str], None], tell_sleep: Callable[[bool], None]) -> None:
    channel.connect(carry)
    real_sleep = time.sleep

    def sleep(seconds: float) -> None:
        """A browser cannot read processor time, so it is told which time is not work."""
        if seconds < SHORTEST_SLEEP:
            return real_sleep(seconds)
        tell_sleep(True)
        try:
            real_sleep(seconds)
        finally:
            tell_sleep(False)

    vars(time)["sleep"] = sleep
    threading.Thread.start = absent("threading")  # type: ignore[method-assign, assignment]
    subprocess.Popen.__init__ = absent("subprocess")  # type: ignore[method-assign, assignment]


def absent(module: str) -> Callable[[], NoReturn]:
    """The judge leaves what a Python lacks to review, where any other error would be a fault."""

    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise ImportError(f"{module} does not work in a browser", name=module)

    return refuse


def serve(files: list[tuple[str, memoryview]], setup: str) -> None:
    global _server
    if _server:
        _server.close()
        os.chdir(HOME)
        shutil.rmtree(FOLDER)
    os.mkdir(FOLDER)
    for path, contents in files:
        os.makedirs(os.path.dirname(full(path)), exist_ok=True)
        write(full(path), bytes(contents))
    _server = Server(json.loads(setup))


def answer(request: str) -> None:
    assert _server
    _server.answer(json.loads(request))
