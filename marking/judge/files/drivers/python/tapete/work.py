"""Imports a student's files, whatever their letter case and whichever folder they are in.

A file is one module under every name that leads to it: shapes, practica.shapes or .shapes.
"""

from __future__ import annotations

import _ast
import sys
import time

from . import channel
from .folder import full, short
from .program import Program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.abc import Loader as LoaderBase
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Sequence
else:
    # These spare importing importlib.
    LoaderBase, ModuleSpec = object, type(sys.__spec__)

# The package that the whole hand-in is, for the sake of relative imports.
ROOT = "tapete_work"
STAND_IN = "<stand-in>"
QUICK_SECONDS = 0.002


class Skipped:
    """A top-level statement that raised or, with no error, ended an earlier process."""

    def __init__(self, path: str, statement: _ast.stmt, key: str) -> None:
        self.path = path
        self.statement = statement
        self.key = key
        self.error: BaseException | None = None

    def where(self) -> dict[str, object]:
        return {"key": self.key, "path": short(self.path), "line": self.statement.lineno}


class Work:
    def __init__(self, setup: channel.Setup) -> None:
        self.parts = {full(file["path"]): file["parts"] for file in setup["files"]}
        self.code_paths = {*self.parts, STAND_IN}
        self.given = {full(file["path"]) for file in setup["files"] if file["isGiven"]}
        # The path of each module that the lab names, or None if it was not handed in.
        self.lab_modules = {name: path and full(path) for name, path in setup["modules"].items()}
        self.programs: dict[str, Program] = {}
        self.modules: dict[str, ModuleType] = {}
        self.skipped: list[Skipped] = []
        self.stand_ins: dict[str, channel.StandIn] = {}
        self._lab_names = {name.lower(): name for name in self.lab_modules}
        self._folders = {ROOT, *setup["folders"]}
        # The hand-in's own folders, by their full names. These are never a file of the same name.
        self._packages = {
            ".".join([ROOT, *parts[:depth]])
            for parts in self.parts.values()
            for depth in range(len(parts))
        }
        self._has_init = any(parts[-1] == "__init__" for parts in self.parts.values())
        self._hung = set(setup["hung"])
        # Files are loaded afresh for every script, and announcing these each time would be slow.
        self._quick: set[str] = set()
        self._noted: set[str] = set()
        self._imported = set(self.lab_modules)
        self._running: object = None
        # The lab's names hide Python's own, but a stray copy.py must not.
        sys.meta_path.insert(0, Finder(self, is_first=True))
        sys.meta_path.append(Finder(self, is_first=False))
        self.reset({})

    def reset(self, stand_ins: dict[str, channel.StandIn]) -> None:
        for name in self._imported:
            sys.modules.pop(name, None)
        self._imported, self.modules, self.skipped = set(), {}, []
        self.stand_ins = stand_ins

    def program(self, path: str) -> Program:
        if path not in self.programs:
            with open(path, "rb") as file:
                source = file.read()
            if b"random" in source and "random" not in sys.modules:
                seed_random()
            self.programs[path] = Program(source, path)
        return self.programs[path]

    def find(self, name: str, is_first: bool) -> ModuleSpec | None:
        parent, _, last = name.rpartition(".")
        if parent and parent not in self._imported:
            return None
        if name in self._packages:
            return ModuleSpec(name, Loader(self))
        if last.lower() in self._lab_names:
            # Under the module circle, Circle can only be a class that is not there.
            if parent.lower() == last.lower() and last not in self.lab_modules:
                return None
        elif is_first and not parent:
            return None
        elif self._path_of(name) is None and last.lower() not in self._folders:
            return None
        return ModuleSpec(name, Loader(self))

    def load(self, placeholder: ModuleType) -> None:
        name = placeholder.__name__
        lab_name, path = self._identify(name)
        key = lab_name or path or name
        folders = self.parts[path][:-1] if path else []
        is_package = path is not None and self.parts[path][-1] == "__init__"
        self._imported.add(name)
        if self._has_init and folders and not is_package and key not in self.modules:
            # Its package's __init__.py runs first, and may import this very module.
            __import__(".".join([ROOT, *folders]))

        is_new = key not in self.modules
        module = sys.modules[name] = self.modules.setdefault(key, placeholder)
        if not is_new:
            return
        module.__name__ = lab_name or name
        module.__package__ = ".".join([ROOT, *folders])
        module.__spec__ = ModuleSpec(f"{module.__package__}.{module.__name__.split('.')[-1]}", None)
        if name.rpartition(".")[2].lower() in self._folders:
            module.__path__ = []
        self._imported.add(module.__name__)
        sys.modules[module.__name__] = module
        try:
            self._fill(module, lab_name, path)
        except BaseException:
            del self.modules[key]
            sys.modules.pop(module.__name__, None)
            raise

    def _identify(self, name: str) -> tuple[str | None, str | None]:
        """The lab's name for a module and the path of its file, where it has them."""
        if name in self._packages:
            init = [*name.split(".")[1:], "__init__"]
            return None, next((path for path, parts in self.parts.items() if parts == init), None)
        lab_name = self._lab_names.get(name.rpartition(".")[2].lower())
        if lab_name:
            return lab_name, self.lab_modules[lab_name]
        path = self._path_of(name)
        return next((n for n, own in self.lab_modules.items() if own and own == path), None), path

    def _fill(self, module: ModuleType, lab_name: str | None, path: str | None) -> None:
        stand_in = self.stand_ins.get(lab_name or "")
        has_loaded = True
        try:
            if path:
                module.__file__ = path
                self._run(path, module)
            elif lab_name:
                raise ModuleNotFoundError(f"No module named {lab_name!r}", name=lab_name)
        except (SyntaxError, ValueError, ModuleNotFoundError):
            if not stand_in or stand_in["kept"]:
                raise
            has_loaded = False
        if stand_in:
            from .stand_ins import graft

            graft(module, stand_in, has_loaded)

    def _run(self, path: str, module: ModuleType) -> None:
        outer = self._running
        for index, (statement, code) in enumerate(self.program(path).statements):
            skipped = Skipped(path, statement, key=f"{index} {short(path)}")
            if skipped.key in self._hung:
                self.skipped.append(skipped)
                continue
            is_harmless = skipped.key in self._quick and not self.stand_ins
            is_header = isinstance(statement, _ast.FunctionDef) and not statement.decorator_list
            if not is_harmless and not is_header:
                self._announce(skipped.where())
            start = time.perf_counter()
            try:
                exec(code, vars(module))
            except BaseException as error:
                skipped.error = error
                self.skipped.append(skipped)
                self._note(skipped, error)
            if not self.stand_ins and time.perf_counter() - start < QUICK_SECONDS:
                self._quick.add(skipped.key)
        self._announce(outer)

    def _announce(self, statement: object) -> None:
        """If the process now hangs or ends, the next one is told to skip this statement."""
        if statement != self._running:
            self._running = statement
            channel.send({"kind": "running", "statement": statement})

    def _note(self, skipped: Skipped, error: BaseException) -> None:
        if not self.stand_ins and skipped.key not in self._noted:
            from .errors import describe

            self._noted.add(skipped.key)
            thrown = None if isinstance(error, EOFError) else describe(error, self, {})
            channel.send({"kind": "skipped", "statement": skipped.where(), "error": thrown})

    def _path_of(self, name: str) -> str | None:
        """The file whose folders agree for longest with a dotted name. The first wins a tie."""
        wanted = name.lower().split(".")[::-1]

        def agreement(path: str) -> int:
            parts = [part for part in reversed(self.parts[path]) if part != "__init__"] + [ROOT]
            pairs = list(zip(wanted, parts))
            return next((at for at, (a, b) in enumerate(pairs) if a != b), len(pairs))

        best = max(self.parts, key=agreement, default=None)
        return best if best and agreement(best) > 0 else None


class Finder:
    def __init__(self, work: Work, is_first: bool) -> None:
        self._work = work
        self._is_first = is_first

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return self._work.find(name, self._is_first)


class Loader(LoaderBase):
    def __init__(self, work: Work) -> None:
        self._work = work

    def exec_module(self, module: ModuleType) -> None:
        self._work.load(module)

    def create_module(self, spec: ModuleSpec) -> None:
        return None


def seed_random() -> None:
    """Work that draws at random still gets the same mark each time."""
    import random

    if hasattr(random, "seed"):
        random.seed(0)
