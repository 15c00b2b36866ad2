"""Changes some of Python's own modules. They are slow to import, so it waits until work does."""

from __future__ import annotations

import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder

from .hints import Callable, ModuleType, Random

# Far from any seed that a lecturer would choose.
FIRST_SEED = 10**9


class Adapter:
    def __init__(self, **changes: Callable[[ModuleType], None]) -> None:
        self._changes = changes
        self._changed: list[ModuleType] = []

    def change_loaded(self) -> None:
        for name in self._changes.keys() & sys.modules.keys():
            self._change(sys.modules[name])

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name in self._changes else None
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_change(module: ModuleType) -> None:
                load(module)
                self._change(module)

            vars(spec.loader)["exec_module"] = load_and_change
        return spec

    def _change(self, module: ModuleType) -> None:
        if module not in self._changed:
            self._changed.append(module)
            self._changes[module.__name__](module)


class Seeds:
    """Work that draws at random, or asks for a new seed, still gets the same mark each time."""

    def __init__(self) -> None:
        self._seed = 0
        self._shared: Random | None = None

    def restart(self, seed: int) -> None:
        self._seed, self._unused = seed, iter(range(FIRST_SEED + seed, 2 * FIRST_SEED))
        if self._shared:
            self._shared.seed(seed)

    def adopt(self, random: ModuleType) -> None:
        seed = random.Random.seed

        def next_seed(generator: Random, a: int | None = None, version: int = 2) -> None:
            seed(generator, next(self._unused) if a is None else a, version)

        random.Random.seed = next_seed
        self._shared, vars(random)["seed"] = random._inst, random._inst.seed
        self.restart(self._seed)
