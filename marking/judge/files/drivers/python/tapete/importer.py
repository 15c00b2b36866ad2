"""Finds a student's files, whatever their letter case and whichever folder they are in.

A file is one module, with one name of its own. Any other name that leads to it is an alias, as
practica.shapes and .shapes are of shapes.
"""

from __future__ import annotations

import os
import sys

# They are importlib.machinery's, which would add a twentieth to the driver's start.
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder, SourceFileLoader

from .folder import full
from .hints import CodeType, Iterable, ModuleType, Setup, Work

# The package that the whole hand-in is, for the sake of relative imports.
ROOT = "tapete_work"
LOADED_AT_START = ("abc", "codecs", "encodings", "io", "os", "site", "stat", "tapete")


class Importer:
    def __init__(self, setup: Setup, work: Work) -> None:
        self.work, self.fill = work, work.fill
        self.parts = {full(file["path"]): file["parts"] for file in setup["files"]}
        self.given = {full(file["path"]) for file in setup["files"] if file["isGiven"]}
        # The path of each module that the lab names, or None if it was not handed in.
        self.lab_modules = {name: path and full(path) for name, path in setup["modules"].items()}
        self.imported: set[str] = set()
        self._own_names: dict[str, str] = {}
        self._lab_names = {name.lower(): name for name in self.lab_modules}
        self._lab_folders = folders_of(name.split(".") for name in self.lab_modules)
        # The student's own modules come before Python's, if they lie beside the work.
        homes = {os.path.dirname(path) for path in self.lab_modules.values() if path}
        paths = (os.path.splitext(path)[0].replace(f"{os.sep}__init__", "") for path in self.parts)
        beside = {name for home, name in map(os.path.split, paths) if home in homes}
        self._beside = beside - {*LOADED_AT_START, *sys.builtin_module_names}
        self._last_names = {
            name.rpartition(".")[2].lower(): name
            for name, path in self.lab_modules.items()
            if "." not in name or path not in self.given
        }
        self._folders = {ROOT, *setup["folders"]}
        # The hand-in's own folders, by their full names. These are never a file of the same name.
        self._packages = folders_of([ROOT, *parts] for parts in self.parts.values())

    def forget(self) -> dict[str, ModuleType]:
        """Takes the work's modules out of Python's table, and any others of the same names."""
        names = {*self.imported, *self.lab_modules, *self._lab_folders, *self._beside}
        return {name: sys.modules.pop(name) for name in names if name in sys.modules}

    def reset(self) -> None:
        self.forget()
        self.imported, self._own_names, self.fill = set(), {}, self.work.fill

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        parent, _, last = name.rpartition(".")
        found = self.identify(name) if not parent or parent in self.imported else None
        if not found:
            return None
        self.imported.add(name)
        lab_name, file = found
        own = lab_name or self._own_names.setdefault(file or name, name)
        if own != name:
            return ModuleSpec(name, Alias(own, file or ""))
        if not lab_name and not file:
            return ModuleSpec(name, None, is_package=True)

        *folders, stem = self.parts.get(file or "", [last])
        package = ".".join([ROOT, *folders])
        is_theirs = file not in self.given and stem != "__init__"
        first = package if is_theirs and self._init_of(package) else None
        spec = Spec(name, Loader(name, file or "", self, first), origin=file)
        spec.has_location = file is not None
        if file and stem == "__init__":
            spec.submodule_search_locations = [os.path.dirname(file)] if lab_name else []
        else:
            spec.package = parent or package
            if last.lower() in self._folders:
                spec.submodule_search_locations = []
        return spec

    def identify(self, name: str) -> tuple[str | None, str | None] | None:
        """The lab's name for a module and the path of its file, where it has them."""
        parent, _, last = name.lower().rpartition(".")
        lab_name = self._lab_names.get(name.lower().replace(f"{ROOT}.", "", 1))
        if name in self._packages:
            return self._by_path(self._init_of(name))
        if lab_name:
            return lab_name, self.lab_modules[lab_name]
        if name in self._lab_folders:
            return None, None
        lab_name = self._last_names.get(last)
        # Under the module circle, Circle can only be a class that is not there.
        if lab_name and parent == last and name.rpartition(".")[2] != lab_name:
            return None
        path = self.lab_modules[lab_name] if lab_name else self._path_of(name)
        if not (lab_name or path or last in self._folders):
            return None
        if not parent and name not in self._beside and self._is_pythons(name):
            return None
        return (lab_name, path) if lab_name else self._by_path(path)

    def _by_path(self, path: str | None) -> tuple[str | None, str | None]:
        return next((n for n, own in self.lab_modules.items() if own and own == path), None), path

    def _init_of(self, package: str) -> str | None:
        init = [*package.split(".")[1:], "__init__"]
        paths = [path for path, parts in self.parts.items() if parts == init]
        return max(paths, key=self.given.__contains__, default=None)

    def _path_of(self, name: str) -> str | None:
        """The file whose folders agree for longest with a dotted name. The first wins a tie."""
        wanted = name.lower().split(".")[::-1]

        def agreement(path: str) -> int:
            parts = [part for part in reversed(self.parts[path]) if part != "__init__"] + [ROOT]
            pairs = list(zip(wanted, parts))
            return next((at for at, (a, b) in enumerate(pairs) if a != b), len(pairs))

        best = max(self.parts, key=agreement, default=None)
        return best if best and agreement(best) > 0 else None

    def _is_pythons(self, name: str) -> bool:
        """A file of tests counts as Python's too, and so comes before the student's copy of it."""
        spec = PathFinder.find_spec(name)
        is_found = bool(spec and spec.has_location and spec.origin not in self.parts)
        return is_found or name in sys.builtin_module_names


def folders_of(names: Iterable[list[str]]) -> set[str]:
    """The dotted name of each package that some modules are in."""
    return {".".join(parts[:depth]) for parts in names for depth in range(1, len(parts))}


class Spec(ModuleSpec):
    package: str | None = None

    @property
    def parent(self) -> str | None:
        """Where a relative import starts: in the student's folder, though the module is in none."""
        return self.package or super().parent


class Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer, first: str | None) -> None:
        super().__init__(name, path)
        self._importer = importer
        self._first = first

    def get_code(self, fullname: str) -> CodeType:
        return self._importer.work.program(self.path).whole()

    def exec_module(self, module: ModuleType) -> None:
        if self._first and self._first not in sys.modules:
            # Its package's __init__.py runs first, and may import this very module.
            del sys.modules[self.name]
            __import__(self._first)
            if sys.modules.setdefault(self.name, module) is not module:
                return
        self._importer.fill(module, self.path)


class Alias(SourceFileLoader):
    def exec_module(self, placeholder: ModuleType) -> None:
        del sys.modules[placeholder.__name__]
        __import__(self.name)
        sys.modules[placeholder.__name__] = sys.modules[self.name]
