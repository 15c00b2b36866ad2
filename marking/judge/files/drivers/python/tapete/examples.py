"""Runs the steps of a script as doctest runs examples, and sends what each one did."""

from __future__ import annotations

import sys

from . import channel
from .hints import CodeType, Run
from .shown import EXAMPLE, Shown
from .stopwatch import Stopwatch
from .work import STAND_IN, Work

_compiled: dict[str, CodeType] = {}


def answer(request: Run, work: Work) -> None:
    shown = Shown({*work.paths, STAND_IN})
    stopwatch = Stopwatch()
    tracer = None
    if request["traces"] or request["tellsCalls"]:
        with work.aside():
            from .calls import Tracer

        tracer = Tracer(work, request["tellsCalls"])

    batch: list[dict[str, object]] = []
    for at, steps in enumerate(request["scripts"]):
        names = work.tidy() if at and request["keepsModules"] else work.reset(request["standIns"])
        names["print"], sys.displayhook, work.stdout.hear = shown.print, shown.display, shown.hear
        for step in steps:
            shown.clear()
            if tracer:
                tracer.start()
            result = run_step(step, names, work, shown)
            if tracer:
                result["calls"] = tracer.stop()
            if request["isTimed"]:
                result["seconds"] = stopwatch.lap()
            batch.append(result)
            if not request["isBatch"]:
                channel.send([batch.pop()])
        if batch and not request["keepsModules"]:
            channel.send(batch)
            batch = []
    if batch:
        channel.send(batch)


def run_step(step: str, names: dict[str, object], work: Work, shown: Shown) -> dict[str, object]:
    try:
        if step not in _compiled:
            _compiled[step] = compile(f"{step}\n", EXAMPLE, "single", dont_inherit=True)
        exec(_compiled[step], names)
        work.stdout.drain()
    except BaseException as error:
        return {**shown.answer(), "kind": "raised", "error": work.describe(error, names)}
    return shown.answer()
