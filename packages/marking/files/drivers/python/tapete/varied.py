"""Calls each public function of a lecturer's hidden/PART.py on fixed seeds, and sends its cases."""

from __future__ import annotations

import inspect
import itertools
import random
from typing import Callable

from . import channel
from .errors import frames_of, text_of

FILE = "<varied>"
SEEDS = range(100)
MOST_LINES = 1000


def send_cases(source: str) -> None:
    names: dict[str, object] = {"__name__": "varied"}
    line = 1
    try:
        exec(compile(channel.bytes_of(source), FILE, "exec", dont_inherit=True), names)
        for name, function in list(names.items()):
            if inspect.isfunction(function) and function.__module__ == "varied" and name[0] != "_":
                line = function.__code__.co_firstlineno
                title = (inspect.getdoc(function) or name).partition("\n\n")[0]
                channel.send({"kind": "function", "name": name, "title": title, "line": line})
                for seed in SEEDS:
                    channel.send({"kind": "case", "steps": case_of(function, seed)})
    except BaseException as error:
        lines = [at for frame, at in frames_of(error) if frame.f_code.co_filename == FILE]
        if isinstance(error, SyntaxError):
            lines.append(error.lineno or 1)
        channel.send({"kind": "error", "text": text_of(error), "line": [line, *lines][-1]})


def case_of(function: Callable[[random.Random], object], seed: int) -> list[dict[str, object]]:
    random.seed(seed)
    cases = function(random.Random(seed))
    if not inspect.isgenerator(cases):
        raise TypeError(f"{function.__name__} yields nothing. Start a helper's name with _")
    steps: list[dict[str, object]] = []
    for code in itertools.islice(cases, MOST_LINES + 1):
        if not isinstance(code, str):
            cases.throw(TypeError(f"it yields {code!r}, which is not a line of Python in a string"))
        steps.append({"code": code, "line": cases.gi_frame and cases.gi_frame.f_lineno})
    if len(steps) > MOST_LINES:
        cases.throw(ValueError(f"it yields over {MOST_LINES} lines"))
    return steps
