"""Runs the steps of a script as doctest runs examples, and sends what each one did."""

from __future__ import annotations

import builtins
import io
import sys
import time

from . import channel
from .output import EXAMPLE, Output
from .work import Work, seed_random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

QUICK_SECONDS = 0.001

_compiled: dict[str, CodeType] = {}


class Stopwatch:
    """Times a quick step by the clock, since Windows counts processor time too coarsely."""

    def __init__(self) -> None:
        self._used = time.process_time()

    def seconds_since(self, start: float) -> float:
        elapsed = time.perf_counter() - start
        if elapsed < QUICK_SECONDS:
            return elapsed
        before, self._used = self._used, time.process_time()
        return min(elapsed, self._used - before)


def run_scripts(request: channel.Run, work: Work) -> None:
    stopwatch = Stopwatch() if request["isTimed"] else None
    for steps in request["scripts"]:
        run_afresh(steps, request, work, stopwatch)


def run_afresh(
    steps: list[str], request: channel.Run, work: Work, stopwatch: Stopwatch | None
) -> None:
    work.reset(request["standIns"])
    output = Output(work.code_paths)
    sys.stdin, sys.stdout, sys.displayhook = io.StringIO(), output, output.display
    vars(builtins).pop("_", None)
    if "random" in sys.modules or any("random" in step for step in steps):
        seed_random()

    names: dict[str, object] = {"__name__": "__main__"}
    batch = []
    for step in steps:
        output.clear()
        start = time.perf_counter() if stopwatch else 0
        if request["traces"]:
            from .calls import direct_calls

            with direct_calls(work) as calls:
                answer = run_step(step, names, work, output)
            answer["calls"] = sorted(calls)
        else:
            answer = run_step(step, names, work, output)
        if stopwatch:
            answer["seconds"] = stopwatch.seconds_since(start)
        if request["isBatch"]:
            batch.append(answer)
        else:
            channel.send([answer])
    if batch:
        channel.send(batch)


def run_step(step: str, names: dict[str, object], work: Work, output: Output) -> dict[str, object]:
    try:
        if step not in _compiled:
            _compiled[step] = compile(f"{step}\n", EXAMPLE, "single", dont_inherit=True)
        exec(_compiled[step], names)
    except BaseException as error:
        from .errors import describe

        return {"kind": "raised", "error": describe(error, work, names)}
    return {
        "kind": "returned",
        "output": output.all.getvalue(),
        "shown": output.shown.getvalue(),
        "hasValue": output.has_value,
    }
