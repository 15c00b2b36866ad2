"""Runs a file of tests with pytest, whatever plugins and settings this machine has."""

from __future__ import annotations

import io
import os
import sys
from collections import Counter

import pytest

from .folder import FOLDER, write
from .units import Reporter
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generator

    from .protocol import Units

SETTINGS = os.path.join(os.path.dirname(FOLDER), "pytest.ini")
UNWANTED = ("cacheprovider", "faulthandler")


def run_tests(request: Units, work: Work) -> None:
    reporter = Reporter(request, work)
    write(SETTINGS, b"[pytest]\n")
    os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS="", PYTEST_PLUGINS="")
    options = ["-q", "--tb=native", "-c", SETTINGS, "--rootdir", FOLDER, "--confcutdir", FOLDER]
    options += [word for name in UNWANTED for word in ("-p", f"no:{name}")]
    plugin = Plugin(reporter)
    pytest.main([*options, reporter.path], [plugin])
    if not plugin.has_collected:
        reporter.unloaded(work.load_error or ImportError(f"pytest cannot load {request['name']}"))


class Plugin:
    def __init__(self, reporter: Reporter) -> None:
        self.has_collected = False
        self._reporter = reporter
        self._keys: dict[str, str] = {}
        self._status = "passed"
        self._failure: dict[str, object] | None = None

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

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[untyped-decorator]
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.Result, None]:
        """It hears of a test's set-up, its call, each of its subtests, and its tear-down."""
        report = (yield).get_result()
        if report.failed and call.excinfo and not self._failure:
            self._failure = self._reporter.failure_of(call.excinfo.value)
        if not report.passed and self._status != "failed":
            self._status = report.outcome

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        self._reporter.verdict(self._keys[nodeid], self._status, self._failure)
        self._status, self._failure = "passed", None


def unit_of(item: pytest.Item, key: str) -> dict[str, str]:
    owner = getattr(getattr(item, "cls", None), "__name__", "")
    title = (
        (getattr(getattr(item, "function", item), "__doc__", None) or "").strip().partition("\n")[0]
    )
    name = getattr(item, "originalname", item.name)
    return {"key": key, "owner": owner, "name": name, "title": title}
