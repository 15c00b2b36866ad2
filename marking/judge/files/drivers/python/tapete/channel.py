"""Carries messages to the judge, by whatever means the host has."""

from __future__ import annotations

from .fast_json import dumps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

_carry: Callable[[str], None]


def connect(carry: Callable[[str], None]) -> None:
    """`carry` takes one message, as JSON."""
    global _carry
    _carry = carry


def send(message: object) -> None:
    _carry(dumps(message))


def bytes_of(source: str) -> bytes:
    """A source file comes as one character a byte, since only Python knows its encoding."""
    return source.encode("latin-1")
