"""Measures the processor time of the solution's steps."""

import time

QUICK_SECONDS = 0.001


class Stopwatch:
    """Times a quick step by the clock, since Windows counts processor time too coarsely."""

    def __init__(self) -> None:
        self._start, self._used = time.perf_counter(), time.process_time()

    def lap(self) -> float:
        """The seconds since it was made, or last asked."""
        start, self._start = self._start, time.perf_counter()
        elapsed = self._start - start
        if elapsed < QUICK_SECONDS:
            return elapsed
        before, self._used = self._used, time.process_time()
        return min(elapsed, self._used - before)
