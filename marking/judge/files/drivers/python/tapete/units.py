"""What a run of unit tests sends, whichever framework runs them."""

from __future__ import annotations

import ast
import sys

from . import channel
from .folder import FOLDER, full, write
from .scopes import FUNCTIONS, used_in
from .stopwatch import Stopwatch
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

    from .protocol import Units

MOST_LINES = 12
LONGEST_VALUE = 120
PLAIN = (bool, int, float, str, list, tuple, dict, set, type(None))


class Reporter:
    def __init__(self, request: Units, work: Work) -> None:
        """Puts the files of tests beside the work. They are there only while one runs."""
        self.path = full(request["name"])
        self.module = request["name"].rpartition(".")[0]
        self._source = channel.bytes_of(request["sources"][request["name"]])
        self._only = request["only"]
        self._work = work
        self._stopwatch = Stopwatch()
        self._text: tuple[ast.Module, list[str]] | None = None
        for name, source in request["sources"].items():
            write(full(name), channel.bytes_of(source))
            work.importer.imported.add(name.rpartition(".")[0])
        sys.path_importer_cache.pop(FOLDER, None)

    def is_wanted(self, key: str) -> bool:
        return self._only is None or key in self._only

    def found(self, units: list[dict[str, str]]) -> None:
        """From here on a test may run the work's module on purpose, so nothing of it is skipped."""
        self._work.skips = False
        self._stopwatch.lap()
        channel.send({"kind": "found", "units": units})

    def unloaded(self, error: BaseException) -> None:
        channel.send({"kind": "unloaded", "failure": self.failure_of(error)})

    def verdict(self, key: str, status: str, failure: dict[str, object] | None = None) -> None:
        verdict = {"key": key, "status": status, "failure": failure}
        channel.send({"kind": "verdict", **verdict, "seconds": self._stopwatch.lap()})

    def failure_of(self, error: BaseException, subtest: str = "") -> dict[str, object]:
        """The test's lines up to the failing one, the error, and any of the work's behind it."""
        with self._work.aside():
            from .errors import frames_of

        frames = [each for each in frames_of(error) if each[0].f_code.co_filename == self.path]
        tests = [each for each in frames if each[0].f_code.co_name.startswith("test")]
        shown = dict.fromkeys([*(tests or frames)[:1], *frames[-1:]])
        steps = [step for each in shown for step in self._steps(*each, has_values=not subtest)]
        return {
            "steps": steps + [f"# {subtest}"] * bool(subtest),
            "line": frames[-1][1] if frames else getattr(error, "lineno", None),
            "error": self._work.describe(error, {}),
            "behind": self._behind(error),
        }

    def _behind(self, error: BaseException) -> dict[str, object] | None:
        """A test may catch the work's error, and fail with words of its own."""
        for each in (error, error.__context__, self._work.load_error):
            thrown = self._work.describe(each, {}) if each else {}
            if thrown.keys() & {"place", "syntax", "absent", "lack"} and not self._is_given(thrown):
                return thrown
        return None

    def _is_given(self, thrown: dict[str, object]) -> bool:
        place = thrown.get("place")
        is_bare = not thrown.keys() & {"syntax", "absent", "lack"}
        return (
            is_bare and isinstance(place, dict) and full(place["path"]) in self._work.importer.given
        )

    def _steps(self, frame: FrameType, line: int, has_values: bool) -> list[str]:
        if not self._text:
            with self._work.aside():
                from importlib.util import decode_source

                self._text = ast.parse(self._source), decode_source(self._source).split("\n")
        tree, lines = self._text
        around = [
            node
            for node in ast.walk(tree)
            if isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or line)
        ]
        if not around:
            return [lines[line - 1].strip()]
        failing = around[-1]
        functions = [node for node in around[:-1] if isinstance(node, FUNCTIONS)]
        first = functions[-1].body[bool(ast.get_docstring(functions[-1]))] if functions else failing
        before = [each for each in lines[first.lineno - 1 : failing.lineno - 1] if each.strip()]
        if len(before) > MOST_LINES:
            before = ["…", *before[-MOST_LINES:]]
        own = lines[failing.lineno - 1 : failing.end_lineno][:MOST_LINES]
        margin = lines[first.lineno - 1][: first.col_offset]
        steps = [each[len(margin) :] if each.startswith(margin) else each for each in before + own]
        return steps + (values_in(failing, frame) if has_values and functions else [])


def values_in(statement: ast.AST, frame: FrameType) -> list[str]:
    """The short values of its variables, which say in which round of a loop it failed."""
    values = {name: frame.f_locals.get(name, ...) for name in sorted(used_in([statement]))}
    try:
        texts = [f"# {name} = {value!r}" for name, value in values.items() if type(value) in PLAIN]
    except Exception:
        return []
    return [text for text in texts if len(text) <= LONGEST_VALUE and " at 0x" not in text]
