"""Finds the docstrings in which `python -m doctest` would look for a module's examples."""

from __future__ import annotations

import doctest
import importlib
import inspect

from . import channel
from .hints import Docstrings, Work


class Unparsed(doctest.DocTestParser):
    """The judge reads the examples, and knows how to refuse a bad one."""

    def get_examples(self, string: str, name: str = "") -> list[doctest.Example]:
        return []


def answer(request: Docstrings, _work: Work) -> None:
    name = request["module"]
    module = importlib.import_module(name)
    lines = [line.strip() for line in inspect.getsource(module).split("\n")]
    found = [
        {"name": test.name[len(name) + 1 :], "text": text, "line": line_of(test, text, lines)}
        for test in doctest.DocTestFinder(parser=Unparsed()).find(module, name)
        if ">>>" in (text := test.docstring or "")
    ]
    channel.send({"docstrings": found})


def line_of(test: doctest.DocTest, text: str, lines: list[str]) -> int:
    """doctest does not know where a property's docstring is."""
    if test.lineno is not None:
        return test.lineno + 1
    at, first = next((n, line.strip()) for n, line in enumerate(text.split("\n")) if ">>>" in line)
    return max(1, lines.index(first) + 1 - at) if first in lines else 1
