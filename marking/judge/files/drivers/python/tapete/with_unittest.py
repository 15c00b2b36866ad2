"""Runs a file of tests as `python -m unittest -b` does."""

from __future__ import annotations

import importlib
import unittest

from .units import Reporter
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from _typeshed import OptExcInfo

    from .protocol import Units

WORST_LAST = ("", "passed", "skipped", "failed")


def run_tests(request: Units, work: Work) -> None:
    reporter = Reporter(request, work)
    try:
        suite = unittest.TestLoader().loadTestsFromModule(importlib.import_module(reporter.module))
    except BaseException as error:
        return reporter.unloaded(error)
    tests = [test for test in flattened(suite) if reporter.is_wanted(test.id())]
    reporter.found([unit_of(test) for test in tests])
    result = Result(reporter, tests)
    try:
        unittest.TestSuite(tests).run(result)
    except BaseException as error:
        # It is an exit from a class's set-up, or an interrupt. The judge asks again for the rest.
        for test in result.pending[:1]:
            reporter.verdict(test.id(), "failed", reporter.failure_of(error))


def flattened(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for each in suite:
        yield from flattened(each) if isinstance(each, unittest.TestSuite) else [each]


def unit_of(test: unittest.TestCase) -> dict[str, str]:
    owner, name = ["", *test.id().split(".")][-2:]
    return {"key": test.id(), "owner": owner, "name": name, "title": test.shortDescription() or ""}


class Result(unittest.TestResult):
    def __init__(self, reporter: Reporter, tests: list[unittest.TestCase]) -> None:
        super().__init__()
        self.buffer = True
        self.pending = list(tests)
        self._reporter = reporter
        self._last: list[unittest.TestCase] = []
        self._status = ""
        self._failure: dict[str, object] | None = None

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        # An interrupt stops a test with no verdict.
        if self._status:
            self._send([test])

    def addSuccess(self, test: unittest.TestCase) -> None:
        self._settle(test, "passed")

    def addError(self, test: unittest.TestCase, err: OptExcInfo, subtest: str = "") -> None:
        if err[1] and not self._failure:
            self._failure = self._reporter.failure_of(err[1], subtest)
        self._settle(test, "failed")

    def addFailure(self, test: unittest.TestCase, err: OptExcInfo) -> None:
        self.addError(test, err)

    def addSubTest(
        self, test: unittest.TestCase, subtest: unittest.TestCase, err: OptExcInfo | None
    ) -> None:
        if err:
            self.addError(test, err, subtest.id()[len(test.id()) :].strip())

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self._settle(test, "skipped")

    def addExpectedFailure(self, test: unittest.TestCase, err: OptExcInfo) -> None:
        self._settle(test, "skipped")

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self._settle(test, "skipped")

    def _settle(self, test: unittest.TestCase, status: str) -> None:
        self._status = max(self._status, status, key=WORST_LAST.index)
        if isinstance(test, unittest.TestCase):
            return
        # What went wrong outside any test is named as in "setUpClass (test_leap.LeapTest)".
        fixture, _, owner = test.id().rstrip(")").partition(" (")
        own = [each for each in self.pending if each.id().startswith(f"{owner}.")]
        self._send(own if fixture.startswith("setUp") else self._last)

    def _send(self, tests: list[unittest.TestCase]) -> None:
        for test in tests:
            self._reporter.verdict(test.id(), self._status, self._failure)
        self.pending = [each for each in self.pending if each not in tests]
        self._last, self._status, self._failure = tests[-1:], "", None
