"""What work may change in Python itself, and is put back before other work runs."""

from __future__ import annotations

import builtins
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from random import Random

# Far from any seed that a lecturer would choose.
FIRST_SEED = 10**9

_seeds = iter(range(0))
_random_functions: dict[str, object] = {}


class Settings:
    def __init__(self) -> None:
        self._recursion_limit = sys.getrecursionlimit()
        self._builtins = dict(vars(builtins))
        self._path, self._arguments = list(sys.path), list(sys.argv)
        self._errors = open(os.devnull, "w", encoding="utf-8", errors="replace")
        # A beginner may write `sys.setrecursionlimit = 5000`, and the driver needs these too.
        self._functions = [(vars(each), functions_of(each)) for each in (sys, os, time)]

    def restore(self) -> None:
        for names, functions in self._functions:
            names.update(functions)
        sys.setrecursionlimit(self._recursion_limit)
        sys.path, sys.argv = list(self._path), list(self._arguments)
        vars(builtins).update(self._builtins)
        for name in vars(builtins).keys() - self._builtins.keys():
            delattr(builtins, name)
        if self._errors.closed:
            self._errors = open(os.devnull, "w", encoding="utf-8", errors="replace")
        sys.stdin, sys.stderr = io.StringIO(), self._errors
        if logging := sys.modules.get("logging"):
            logging.disable(logging.NOTSET)
            for logger in [logging.root, *logging.root.manager.loggerDict.values()]:
                vars(logger).update(handlers=[], filters=[], propagate=True, level=logging.NOTSET)
            logging.root.setLevel(logging.WARNING)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        if linecache := sys.modules.get("linecache"):
            linecache.clearcache()
        if "random" in sys.modules:
            seed_random()


def functions_of(module: object) -> dict[str, object]:
    return {name: value for name, value in vars(module).items() if callable(value)}


def seed_random() -> None:
    """Work that draws at random, or asks for a new seed, still gets the same mark each time."""
    global _seeds
    import random

    if not hasattr(random, "Random"):
        return  # The lab has a random.py of its own.
    if not _random_functions:
        seed = random.Random.seed

        def next_seed(self: Random, a: int | None = None, version: int = 2) -> None:
            seed(self, next(_seeds) if a is None else a, version)

        random.Random.seed = next_seed  # type: ignore[method-assign, assignment]
        _random_functions.update(functions_of(random), seed=random._inst.seed)
    vars(random).update(_random_functions)
    _seeds = iter(range(FIRST_SEED, 2 * FIRST_SEED))
    random.seed(0)
