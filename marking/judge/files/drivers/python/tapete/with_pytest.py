"""Runs a file of tests with pytest, whatever plugins and settings this machine has."""

from __future__ import annotations

import io
import os
import pdb  # noqa: F401 (pytest imports it later, when a code.py of the work's would be found.)
import sys
from collections import Counter

import pytest

from .folder import FOLDER, write
from .hints import Units
from .units import Reporter, texts_of
from .work import Work

SETTINGS = os.path.join(os.path.dirname(FOLDER), "pytest.ini")
UNWANTED = ("cacheprovider", "faulthandler")
# pytest cuts a message of over 640 characters.
LONGEST_SIDE, BEFORE_DIFFERENCE = 200, 80


def answer(request: Units, work: Work) -> None:
    reporter = Reporter(request, work)
    write(SETTINGS, b"[pytest]\n")
    os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS="", PYTEST_PLUGINS="")
    options = ["-q", "--tb=native", "-c", SETTINGS, "--rootdir", FOLDER, "--confcutdir", FOLDER]
    options += [word for name in UNWANTED for word in ("-p", f"no:{name}")]
    plugin = Plugin(reporter)
    pytest.main([*options, reporter.path], [plugin])
    if not plugin.has_collected:
        reporter.unloaded(work.load_error or ImportError(f"pytest cannot load {request['path']}"))


class Plugin:
    def __init__(self, reporter: Reporter) -> None:
        self.has_collected = False
        self._reporter = reporter
        self._keys: dict[str, str] = {}
        self._inputs: list[str] = []

    def pytest_collectstart(self) -> None:
        # The work's own test code then finds no input, as it does anywhere else.
        sys.stdin = io.StringIO()

    def pytest_exception_interact(self, call: pytest.CallInfo[object]) -> None:
        if call.when == "collect" and call.excinfo:
            error = call.excinfo.value
            self.has_collected = True
            is_wrapped = isinstance(error, pytest.Collector.CollectError)
            self._reporter.unloaded(error.__cause__ if is_wrapped and error.__cause__ else error)

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """A parameter is known by its place, since its id may be made of the work's own values."""
        counts: Counter[str] = Counter()
        for item in items:
            test = item.nodeid.partition("[")[0]
            counts[test] += 1
            self._keys[item.nodeid] = f"{test} {counts[test]}"
        items[:] = [item for item in items if self._reporter.is_wanted(self._keys[item.nodeid])]

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if not self.has_collected:
            self.has_collected = True
            self._reporter.found([unit_of(item, self._keys[item.nodeid]) for item in session.items])

    def pytest_runtest_protocol(self, item: pytest.Item) -> None:
        """A test may use its parameters up, so they are written down before it runs."""
        self._reporter.start_test()
        self._inputs = texts_of(getattr(getattr(item, "callspec", None), "params", {}))

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> list[str] | None:
        """pytest leaves out the middle of a long value, where the difference may well be."""
        try:
            sides = [repr(left), repr(right)]
        except Exception:
            return None
        start = max(0, len(os.path.commonprefix(sides)) - BEFORE_DIFFERENCE)
        cut = [side[start : start + LONGEST_SIDE] for side in sides]
        cut = ["…" * bool(start) + side + "…" * (len(side) == LONGEST_SIDE) for side in cut]
        return [f" {op} ".join(cut)] if op == "==" else None

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        self._call = call

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """It hears of a test's set-up, its call, each of its subtests, and its tear-down."""
        subtest = getattr(report, "context", None)
        self._reporter.hear(report.outcome, is_subtest=bool(subtest))
        if report.failed and self._call.excinfo:
            error = self._call.excinfo.value
            if isinstance(error, pytest.FixtureLookupError):
                error = LookupError(f"fixture {error.argname!r} not found")
            inputs = [f"{name} = {value}" for name, value in getattr(subtest, "kwargs", {}).items()]
            self._reporter.blame(error, self._inputs + inputs)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        self._reporter.verdict(self._keys[nodeid])


def unit_of(item: pytest.Item, key: str) -> dict[str, str]:
    owner = getattr(getattr(item, "cls", None), "__name__", "")
    docstring = getattr(getattr(item, "function", item), "__doc__", None) or ""
    name = getattr(item, "originalname", item.name)
    return {"key": key, "owner": owner, "name": name, "title": docstring.strip().partition("\n")[0]}
