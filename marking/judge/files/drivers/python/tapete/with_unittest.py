"""Runs a file of tests as `python -m unittest -b` does."""

from __future__ import annotations

import importlib
import unittest

from .hints import Iterator, OptExcInfo, Units
from .units import Reporter
from .work import Work


def answer(request: Units, work: Work) -> None:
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
        reporter.hear("failed")
        reporter.blame(error, [])
        result.send(list(result.pending)[:1])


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
        # In order, by their ids.
        self.pending = dict.fromkeys(test.id() for test in tests)
        self._reporter = reporter
        self._last: list[str] = []

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        # An interrupt stops a test with no verdict.
        if self._reporter.status:
            self.send([test.id()])

    def addSuccess(self, test: unittest.TestCase) -> None:
        self._settle(test, "passed")

    def addError(self, test: unittest.TestCase, err: OptExcInfo) -> None:
        self._settle(test, "failed", err[1])

    addFailure = addError

    def addSubTest(
        self, test: unittest.TestCase, subtest: unittest.TestCase, err: OptExcInfo | None
    ) -> None:
        self._settle(subtest, "failed" if err else "passed", err[1] if err else None)

    def addSkip(self, test: unittest.TestCase, reason: object = None) -> None:
        self._settle(test, "skipped")

    addExpectedFailure = addUnexpectedSuccess = addSkip  # type: ignore[assignment]

    def send(self, keys: list[str]) -> None:
        for key in keys:
            self._reporter.verdict(key)
            self.pending.pop(key, None)
        self._last = keys[-1:]
        self._reporter.start_test()

    def _settle(
        self, test: unittest.TestCase, status: str, error: BaseException | None = None
    ) -> None:
        whole = getattr(test, "test_case", test) if type(test).__name__ == "_SubTest" else test
        self._reporter.hear(status, is_subtest=whole is not test)
        if error:
            self._reporter.blame(error, [test.id()[len(whole.id()) + 1 :]] * (whole is not test))
        if isinstance(test, unittest.TestCase):
            return
        # What went wrong outside any test is named as in "setUpClass (test_leap.LeapTest)".
        fixture, _, owner = test.id().rstrip(")").partition(" (")
        own = [key for key in self.pending if key.startswith(f"{owner}.")]
        self.send(own if fixture.startswith("setUp") else self._last)
