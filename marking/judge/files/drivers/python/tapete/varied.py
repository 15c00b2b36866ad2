"""Calls each public function of a lecturer's hidden/PART.py on fixed seeds, and sends its cases."""

from __future__ import annotations

import itertools
import random
from types import FunctionType, GeneratorType

from . import channel
from .hints import Vary
from .work import Work

FILE = "<varied>"
SEEDS = range(100)
MOST_LINES = 1000


def answer(request: Vary, work: Work) -> None:
    names: dict[str, object] = {"__name__": "varied"}
    line = 1
    try:
        exec(compile(channel.bytes_of(request["source"]), FILE, "exec", dont_inherit=True), names)
        for name, function in list(names.items()):
            is_public = name[0] != "_" and getattr(function, "__module__", None) == "varied"
            if isinstance(function, FunctionType) and is_public:
                line = function.__code__.co_firstlineno
                title = first_paragraph(function.__doc__ or "") or name
                channel.send({"kind": "function", "name": name, "title": title, "line": line})
                for seed in SEEDS:
                    channel.send({"kind": "case", "steps": case_of(function, seed)})
    except BaseException as error:
        with work.aside():
            from .errors import calls_of, text_of

        lines = [call.tb_lineno for path, call in calls_of(error) if path == FILE]
        if isinstance(error, SyntaxError):
            lines.append(error.lineno or 1)
        channel.send({"kind": "error", "text": text_of(error), "line": [line, *lines][-1]})


def first_paragraph(text: str) -> str:
    return " ".join(itertools.takewhile(str.strip, text.strip().splitlines()))


def case_of(function: FunctionType, seed: int) -> list[dict[str, object]]:
    random.seed(seed)
    cases = function(random.Random(seed))
    if not isinstance(cases, GeneratorType):
        raise TypeError(f"{function.__name__} yields nothing. Start a helper's name with _")
    steps: list[dict[str, object]] = []
    for code in itertools.islice(cases, MOST_LINES + 1):
        if not isinstance(code, str):
            cases.throw(TypeError(f"it yields {code!r}, which is not a line in a string"))
        steps.append({"code": code, "line": cases.gi_frame and cases.gi_frame.f_lineno})
    if len(steps) > MOST_LINES:
        cases.throw(ValueError(f"it yields over {MOST_LINES} lines"))
    return steps
