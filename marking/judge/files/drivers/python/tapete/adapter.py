"""Changes some of Python's own modules. They are slow to import, so it waits until work does."""

from __future__ import annotations

import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder

from .hints import Callable, ModuleType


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
