"""Answers requests about one student's Python files, and judges nothing.

It starts once for every student, so whatever only some requests need is imported late.
"""

from __future__ import annotations

import os
import site
import sys

from . import channel
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from .protocol import Request, Setup


class Server:
    """No answer depends on an earlier one, so a host may close it and make another at any time."""

    def __init__(self, setup: Setup) -> None:
        site.setquit()
        sys.path += [path for path in setup["sitePaths"] if path not in sys.path]
        load_packages(setup["packages"])
        self._work = Work(setup)

    def answer(self, request: Request) -> None:
        self._work.reset({})
        with self._work.aside():
            send_answer = self._answering(request)
        send_answer()

    def close(self) -> None:
        """Leaves Python ready for other files in the same folder."""
        self._work.close()

    def _answering(self, request: Request) -> Callable[[], None]:
        work = self._work
        if request["kind"] == "run":
            from .examples import run_scripts

            return lambda: run_scripts(request, work)
        if request["kind"] == "programs":
            from .whole_program import run_programs

            return lambda: run_programs(request, work)
        if request["kind"] == "units":
            if request["usesPytest"]:
                from .with_pytest import run_tests
            else:
                from .with_unittest import run_tests

            return lambda: run_tests(request, work)
        if request["kind"] == "docstrings":
            from .docstrings import docstrings_of

            return lambda: channel.send({"docstrings": docstrings_of(request["module"])})
        if request["kind"] == "forbidden":
            from .forbidden import first_use

            return lambda: channel.send(first_use(request, work))
        if request["kind"] == "outline":
            from .outline import outline

            return lambda: channel.send([outline(pieces) for pieces in request["files"]])
        if request["kind"] == "starter":
            from .starter import starters_of

            return lambda: channel.send(starters_of(request))
        from .varied import send_cases

        return lambda: send_cases(request["source"], work)


def load_packages(names: list[str]) -> None:
    """Loading a large package is no part of the first example's time."""
    for name in names:
        try:
            __import__(name)
        except Exception as error:
            # A dotted name may be a function's, and not a module's.
            if "." not in name or not isinstance(error, ModuleNotFoundError):
                cause = " ".join(f"{type(error).__name__}: {error}".split())
                os.write(2, f"the package {name} does not load ({cause[:300]})\n".encode())
                sys.exit(1)
