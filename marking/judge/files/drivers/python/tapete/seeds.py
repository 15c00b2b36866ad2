"""Work that draws at random, or asks for a new seed, still gets the same mark each time."""

from __future__ import annotations

from .hints import ModuleType, Random

# Far from any seed that a lecturer would choose.
FIRST_SEED = 10**9


class Seeds:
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
