"""One student's files, loaded afresh for each script, one top-level statement at a time."""

from __future__ import annotations

import _ast
import builtins
import io
import os
import sys

# These stay ours, even if the work replaces them in their modules.
from sys import getrecursionlimit, setrecursionlimit
from time import perf_counter

from . import channel
from .adapter import Adapter, Seeds
from .folder import FOLDER, Snapshot, read, short
from .hints import ModuleType, Setup, StandIn
from .importer import Importer
from .output import Stdout
from .paths import forgive_patterns
from .program import Program

STAND_IN = "<stand-in>"
QUICK_SECONDS = 0.002
ROOM_IN_CALLS = 200
SEEDS = Seeds()
ADAPTER = Adapter(random=SEEDS.adopt, glob=forgive_patterns)


class Skipped:
    """A top-level statement that raised or, with no error, ended an earlier process."""

    def __init__(self, path: str, statement: _ast.stmt, key: str) -> None:
        self.path, self.statement, self.key = path, statement, key
        self.error: BaseException | None = None

    def where(self) -> dict[str, object]:
        return {"key": self.key, "path": short(self.path), "line": self.statement.lineno}


class Work:
    def __init__(self, setup: Setup) -> None:
        self.importer = Importer(setup, self)
        self.paths = {*self.importer.parts}
        self.stdout = Stdout()
        self._setup = setup
        self._programs: dict[str, Program] = {}
        # Files are loaded afresh for every script. To announce these again costs a class 5% more.
        self._quick: set[str] = set()
        self._noted: set[str] = set()
        self._running: object = None
        self._python = sys.meta_path, sys.path, dict(vars(builtins)), getrecursionlimit()
        self._errors = open(os.devnull, "w", encoding="utf-8", errors="replace")
        self.files = Snapshot()
        ADAPTER.change_loaded()

    def reset(self, stand_ins: dict[str, StandIn]) -> dict[str, object]:
        """Unloads the work. Returns the names of a new, empty main module."""
        self.importer.reset()
        self.modules: list[ModuleType] = []
        self.skipped: list[Skipped] = []
        # Whether a top-level statement that goes wrong is skipped, or ends its import.
        self.skips = True
        # Why the last import of one of the student's files failed, if it did.
        self.load_error: BaseException | None = None
        self._stand_ins = stand_ins
        return self.tidy()

    def tidy(self) -> dict[str, object]:
        """Sets what every script starts with. Only a new process is rid of all that work can do."""
        channel.leave_if_forked()
        main = sys.modules["__main__"] = type(sys)("__main__")
        finders, path, names, recursion_limit = self._python
        sys.meta_path, sys.path = [self.importer, ADAPTER, *finders], [FOLDER, *path]
        vars(builtins).update(names)
        for name in vars(builtins).keys() - names.keys():
            delattr(builtins, name)
        setrecursionlimit(recursion_limit)
        sys.stdin, sys.stderr = io.StringIO(), self._errors
        self.stdout.connect()
        SEEDS.restart(self._setup["randomSeed"])
        self.files.restore()
        return vars(main)

    def close(self) -> None:
        """Leaves Python ready for other files in the same folder."""
        self.reset({})
        sys.meta_path, sys.path = self._python[:2]
        sys.path_importer_cache.pop(FOLDER, None)

    def aside(self) -> Aside:
        return Aside(self.importer, self._python[1])

    def program(self, path: str) -> Program:
        if path not in self._programs:
            self._programs[path] = Program(read(path), path)
        return self._programs[path]

    def fill(self, module: ModuleType, path: str) -> None:
        """Runs a file in its module. `path` is empty if the file was not handed in."""
        name = module.__name__
        stand_in = self._stand_ins.get(name)
        has_loaded = True
        self.modules.append(module)
        try:
            if not path:
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)
            if self.skips:
                self._run(path, module)
            else:
                exec(self.program(path).whole(), vars(module))
            self.load_error = None if path not in self.importer.given else self.load_error
        except BaseException as error:
            self.load_error = error
            if not stand_in or stand_in["kept"]:
                raise
            has_loaded = False
        if self._setup["ignoresAll"] and path not in self.importer.given:
            vars(module).pop("__all__", None)
        if stand_in:
            with self.aside():
                from .stand_ins import graft

            graft(module, stand_in, has_loaded)

    def _run(self, path: str, module: ModuleType) -> None:
        outer = self._running
        for index, (statement, code) in enumerate(self.program(path).statements()):
            skipped = Skipped(path, statement, key=f"{index} {short(path)}")
            if skipped.key in self._setup["hung"]:
                self.skipped.append(skipped)
                continue
            is_header = isinstance(statement, _ast.FunctionDef) and not statement.decorator_list
            if not is_header and (self._stand_ins or skipped.key not in self._quick):
                self._announce(skipped.where())
            start = perf_counter()
            try:
                exec(code, vars(module))
            except BaseException as error:
                skipped.error = error
                self.skipped.append(skipped)
                self._note(skipped, error)
            if not self._stand_ins and perf_counter() - start < QUICK_SECONDS:
                self._quick.add(skipped.key)
        self._announce(outer)

    def _announce(self, statement: object) -> None:
        """If the process now hangs or ends, the next one is told to skip this statement."""
        if statement != self._running:
            self._running = statement
            channel.send({"kind": "running", "statement": statement})

    def _note(self, skipped: Skipped, error: BaseException) -> None:
        if not self._stand_ins and skipped.key not in self._noted:
            self._noted.add(skipped.key)
            thrown = None if isinstance(error, EOFError) else self.describe(error, {})
            channel.send({"kind": "skipped", "statement": skipped.where(), "error": thrown})

    def describe(self, error: BaseException, names: dict[str, object]) -> dict[str, object]:
        try:
            with self.aside():
                from .errors import describe

                return describe(error, self, names)
        except Exception:
            # The work has broken something that a description needs, and its error still counts.
            return {"text": error.__class__.__name__, "like": []}


class Aside:
    """A block of the driver's own, clear of the work's token.py or its low limit of recursion."""

    def __init__(self, importer: Importer, path: list[str]) -> None:
        self._importer, self._path = importer, path

    def __enter__(self) -> None:
        self._limit = getrecursionlimit()
        setrecursionlimit(min(self._limit + ROOM_IN_CALLS, 2**31 - 1))
        self._modules = self._importer.forget()
        self._search = sys.path, sys.meta_path
        sys.path = list(self._path)
        sys.meta_path = [finder for finder in sys.meta_path if finder is not self._importer]

    def __exit__(self, *_: object) -> None:
        sys.path, sys.meta_path = self._search
        self._importer.forget()
        sys.modules.update(self._modules)
        setrecursionlimit(self._limit)
