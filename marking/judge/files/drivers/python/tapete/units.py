"""What a run of unit tests sends, whichever framework runs them."""

from __future__ import annotations

import ast
import os
import sys
from importlib.util import decode_source

from . import channel
from .folder import FOLDER, full, write
from .hints import FrameType, ModuleType, NoReturn, Units
from .scopes import FUNCTIONS, used_in
from .stopwatch import Stopwatch
from .work import Work

MOST_LINES = 12
PLAIN = (bool, int, float, str, list, tuple, dict, set, type(None))


class Reporter:
    def __init__(self, request: Units, work: Work) -> None:
        """Puts the files of tests beside the work, where they look for it."""
        self.path = full(request["path"])
        self.module = request["path"][: -len(".py")].replace("/", ".")
        self._request, self._work = request, work
        self._source = channel.bytes_of(request["sources"][request["path"]])
        self._only = None if request["only"] is None else set(request["only"])
        self._stopwatch = Stopwatch()
        self._absent: list[tuple[ModuleType, str, type]] = []
        self._statements: dict[int, list[ast.stmt]] = {}
        self.start_test()
        for path, source in request["sources"].items():
            write(full(path), channel.bytes_of(source))
            work.importer.imported.add(path[: -len(".py")].replace("/", "."))
        sys.path_importer_cache.pop(FOLDER, None)
        work.importer.fill = self._fill

    def is_wanted(self, key: str) -> bool:
        return self._only is None or key in self._only

    def found(self, units: list[dict[str, str]]) -> None:
        """From here on a test may run the work's module on purpose, so nothing of it is skipped."""
        self._work.skips, self._work.importer.fill = False, self._work.fill
        self._hide()
        for module, name, placeholder in self._absent:
            for names in (vars(each) for each in (module, sys.modules.get(self.module, module))):
                if names.get(name) is placeholder:
                    del names[name]
        self._stopwatch.lap()
        channel.send({"kind": "found", "units": units})

    def unloaded(self, error: BaseException) -> None:
        channel.send({"kind": "unloaded", "failure": self._failure_of(error, [])})

    def start_test(self) -> None:
        self.status = ""
        self.subtests: list[str] = []
        self._failure: dict[str, object] | None = None

    def hear(self, status: str, is_subtest: bool = False) -> None:
        """A test's own failure counts as one more of its subtests, if it has any."""
        if is_subtest or (self.subtests and status == "failed"):
            self.subtests.append(status)
        if self.status in ("", "passed") or status == "failed":
            self.status = "passed" if is_subtest and status == "skipped" else status

    def blame(self, error: BaseException, inputs: list[str]) -> None:
        """`inputs` are those of the subtest, or the test's parameters."""
        self._failure = self._failure or self._failure_of(error, inputs)

    def verdict(self, key: str) -> None:
        verdict = {"status": self.status, "subtests": self.subtests, "failure": self._failure}
        channel.send({"kind": "verdict", "key": key, **verdict, "seconds": self._stopwatch.lap()})

    def _fill(self, module: ModuleType, path: str) -> None:
        """Loads a module while the tests do. A name that it lacks must not stop their import."""
        was_there = self._hide()
        try:
            self._work.fill(module, path)
        finally:
            if was_there:
                write(self.path, self._source)
        for name in self._request["taken"].get(module.__name__, []):
            if not hasattr(module, name):
                self._absent.append((module, name, placeholder_for(name)))
                setattr(module, name, self._absent[-1][2])

    def _hide(self) -> bool:
        """A hidden file is on the disk only for its framework to read, while no work runs."""
        is_there = self._request["isHidden"] and os.path.exists(self.path)
        if is_there:
            os.remove(self.path)
        return is_there

    def _failure_of(self, error: BaseException, inputs: list[str]) -> dict[str, object]:
        """The test's lines up to the failing one, the error, and any of the work's behind it."""
        with self._work.aside():
            from .errors import calls_of

            frames = [(c.tb_frame, c.tb_lineno) for path, c in calls_of(error) if path == self.path]
            tests = [each for each in frames if each[0].f_code.co_name.startswith("test")]
            shown = dict.fromkeys([*(tests or frames)[:1], *frames[-1:]])
            steps = [step for each in shown for step in self._steps(*each, inputs)]
        causes = (error, error.__context__, self._work.load_error)
        thrown = [self._work.describe(each, {}) for each in causes if each]
        line = frames[-1][1] if frames else getattr(error, "lineno", None)
        return {"steps": steps, "inputs": inputs, "line": line, "errors": thrown}

    def _steps(self, frame: FrameType, line: int, inputs: list[str]) -> list[str]:
        if not self._statements:
            self._lines = decode_source(self._source).split("\n")
            for node in ast.walk(ast.parse(self._source)):
                if isinstance(node, ast.stmt):
                    for each in range(node.lineno, (node.end_lineno or 0) + 1):
                        self._statements.setdefault(each, []).append(node)
        lines = self._lines
        if line not in self._statements:
            return [lines[line - 1].strip()]
        *around, failing = self._statements[line]
        functions = [node for node in around if isinstance(node, FUNCTIONS)]
        first = functions[-1].body[bool(ast.get_docstring(functions[-1]))] if functions else failing
        before = [each for each in lines[first.lineno - 1 : failing.lineno - 1] if each.strip()]
        if len(before) > MOST_LINES:
            before = ["…", *before[-MOST_LINES:]]
        own = lines[failing.lineno - 1 : failing.end_lineno][:MOST_LINES]
        margin = lines[first.lineno - 1][: first.col_offset]
        steps = [each[len(margin) :] if each.startswith(margin) else each for each in before + own]
        # The values of its variables say in which round of a loop it failed.
        names = sorted(used_in([failing])) if functions and not inputs else []
        values = texts_of({name: frame.f_locals.get(name, ...) for name in names})
        return steps + [f"# {text}" for text in values]


def texts_of(values: dict[str, object]) -> list[str]:
    try:
        texts = [f"{name} = {value!r}" for name, value in values.items() if type(value) in PLAIN]
    except Exception:
        return []
    return [text[:1000] for text in texts if " at 0x" not in text]


def placeholder_for(name: str) -> type:
    """A class can stand wherever a test puts a name as it loads: as a base, or as a parameter."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise NameError(f"name {name!r} is not defined")

    return type(name, (Exception,), {"__new__": refuse})
