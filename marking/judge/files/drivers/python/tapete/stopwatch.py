"""Measures the solution's steps in processor time, which is what the work's limits count."""

from time import process_time


class Stopwatch:
    def __init__(self) -> None:
        self._used = process_time()

    def lap(self) -> float:
        """The seconds since it was made, or last asked."""
        before, self._used = self._used, process_time()
        return self._used - before
