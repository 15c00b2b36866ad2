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


def run_script(script: channel.Script, work: Work) -> None:
    steps, starts = script["steps"], script["afreshAt"]
    for start, end in zip([0, *starts], [*starts, len(steps)]):
        run_afresh(steps[start:end], script, work)


def run_afresh(steps: list[str], script: channel.Script, work: Work) -> None:
    work.reset(script["standIns"])
    output = Output(work.code_paths)
    sys.stdin, sys.stdout, sys.displayhook = io.StringIO(), output, output.display
    vars(builtins).pop("_", None)
    if "random" in sys.modules or any("random" in step for step in steps):
        seed_random()

    names: dict[str, object] = {"__name__": "__main__"}
    batch = []
    stopwatch = Stopwatch() if script["isTimed"] else None
    for step in steps:
        output.clear()
        start = time.perf_counter() if stopwatch else 0
        if script["traces"]:
            from .calls import direct_calls

            with direct_calls(work) as calls:
                answer = run_step(step, names, work, output)
            answer["calls"] = sorted(calls)
        else:
            answer = run_step(step, names, work, output)
        if stopwatch:
            answer["seconds"] = stopwatch.seconds_since(start)
        if script["isBatch"]:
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
