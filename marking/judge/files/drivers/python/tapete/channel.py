"""Carries messages to the judge, by whatever means the host has."""

from __future__ import annotations

from os import _exit, getpid

from .fast_json import dumps
from .hints import Callable

# It takes one message, as JSON. The host puts its own in place of this.
carry: Callable[[str], None] = print
_process = getpid()


def send(message: object) -> None:
    carry(dumps(message))


def is_forked() -> bool:
    return getpid() != _process


def leave_if_forked() -> None:
    """A copy of the driver that the work has made must not go on to the next script or request."""
    if is_forked():
        _exit(0)


def bytes_of(source: str) -> bytes:
    """A source file comes as one character a byte, since only Python knows its encoding."""
    return source.encode("latin-1")
