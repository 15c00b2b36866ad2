"""Answers requests about one student's Python files, and judges nothing.

It starts once for every student, so whatever only some requests need is imported late.
"""

from __future__ import annotations

import os
import site
import sys

from .hints import Setup
from .work import Work


def start(setup: Setup) -> Work:
    """No answer depends on an earlier one, so a host may close it and start again at any time."""
    site.setquit()
    sys.path += [path for path in setup["sitePaths"] if path not in sys.path]
    load_packages(setup["packages"])
    return Work(setup)


def answer(request: dict[str, object], work: Work) -> None:
    """A request's kind is the name of the module that answers it."""
    work.reset({})
    with work.aside():
        module = __import__(f"{__package__}.{request['kind']}", fromlist=["answer"])
    module.answer(request, work)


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
