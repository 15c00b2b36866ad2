"""Requests come in and messages go out on copies of the standard streams, which the work lacks."""

from __future__ import annotations

import _thread
import os

from .fast_json import dumps, loads

# Importing typing would take as long as starting Python does.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator, Literal, TypedDict, Union

    class File(TypedDict):
        path: str
        parts: list[str]
        isGiven: bool

    class Setup(TypedDict):
        files: list[File]
        modules: dict[str, str | None]
        folders: list[str]
        hung: list[str]
        sitePaths: list[str]
        packages: list[str]

    class StandIn(TypedDict):
        replaced: list[str]
        kept: list[str]
        sources: list[str]

    class Run(TypedDict):
        kind: Literal["run"]
        scripts: list[list[str]]
        standIns: dict[str, StandIn]
        isBatch: bool
        traces: bool
        isTimed: bool

    class Forbidden(TypedDict):
        kind: Literal["forbidden"]
        module: str | None
        names: list[str]

    class Outline(TypedDict):
        kind: Literal["outline"]
        sources: list[str]

    class Starter(TypedDict):
        kind: Literal["starter"]
        sources: list[str]
        used: list[str]

    class Vary(TypedDict):
        kind: Literal["vary"]
        source: str

    Request = Union[Run, Forbidden, Outline, Starter, Vary]

MESSAGE_PREFIX = "\x1e"

_input = os.fdopen(os.dup(0), "rb")
_output = os.dup(1)
# A report of usage comes from another thread, and must not land inside a long message.
_turn = _thread.allocate_lock()
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)


def receive_setup() -> Setup:
    return loads(_input.readline())  # type: ignore[return-value]


def requests() -> Iterator[Request]:
    return map(loads, _input)  # type: ignore[arg-type]


def send(message: object) -> None:
    """Unbuffered, so that a message is out before the next step has a chance to hang."""
    data = f"{MESSAGE_PREFIX}{dumps(message)}\n".encode()
    with _turn:
        while data:
            data = data[os.write(_output, data) :]


def bytes_of(source: str) -> bytes:
    """A source file comes as one character a byte, since only Python knows its encoding."""
    return source.encode("latin-1")
