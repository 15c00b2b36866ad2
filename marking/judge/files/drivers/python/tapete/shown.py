"""Collects what an example shows, and tells it from what the work prints on its own."""

from __future__ import annotations

import builtins
import sys

from .hints import Container, FrameType, Iterable, Iterator

EXAMPLE = "<example>"
LONGEST = 200_000
MOST_VALUES = 10_000
SCALARS = (bool, int, float, complex, str, bytes)
BUILT_IN = (*SCALARS, dict, list, tuple, set, frozenset)


class Shown:
    def __init__(self, work_paths: Container[str]) -> None:
        self._work_paths = work_paths
        self.clear()

    def clear(self) -> None:
        self._all, self._shown = bytearray(), bytearray()
        self._has_value = False
        self._plain: dict[str, str] = {}

    def answer(self) -> dict[str, object]:
        return {
            "kind": "returned",
            "output": self._all.decode(errors="replace"),
            "shown": self._shown.decode(errors="replace"),
            "hasValue": self._has_value,
            "plain": list(self._plain.items()),
        }

    def hear(self, data: bytes) -> None:
        if len(self._all) < LONGEST:
            self._all += data[:LONGEST]
        if len(self._shown) < LONGEST and not self._is_from_work(sys._getframe(2)):
            self._shown += data[:LONGEST]

    def display(self, value: object) -> None:
        """What Python's prompt does with the value of an expression."""
        if value is not None:
            self._has_value = True
            sys.stdout.write(f"{value!r}\n")
            self._plain.update(plain_forms([value]))
            vars(builtins)["_"] = value

    def print(self, *values: object, **options: None) -> None:
        """An example's own print."""
        print(*values, **options)  # type: ignore[call-overload]
        self._plain.update(plain_forms(values))

    def _is_from_work(self, frame: FrameType | None) -> bool:
        while frame and frame.f_code.co_filename != EXAMPLE:
            if frame.f_code.co_filename in self._work_paths:
                return True
            frame = frame.f_back
        return False


def plain_forms(values: Iterable[object]) -> Iterator[tuple[str, str]]:
    """Each Counter, np.float64 or the like, outermost first, and its text as a built-in value."""
    left = list(values)
    for value in left:
        if type(value) in SCALARS or len(left) > MOST_VALUES:
            continue
        try:
            if type(value) not in BUILT_IN and (text := plain_text(value)):
                yield repr(value), text
        except Exception:
            continue
        # The built-in type's own methods are used, since the work's may never end.
        if isinstance(value, dict):
            left += [*dict.keys(value), *dict.values(value)]
        elif isinstance(value, (list, tuple, set, frozenset)):
            left += base_of(value).__iter__(value)  # type: ignore[attr-defined]


def plain_text(value: object) -> str | None:
    if type(value).__module__ == "numpy" and type(value).__name__ != "ndarray":
        return repr(value.item())  # type: ignore[attr-defined]
    if isinstance(value, (set, frozenset)):
        return repr(base_of(value)(value))
    base = base_of(value)
    return base.__repr__(value) if base in BUILT_IN else None


def base_of(value: object) -> type:
    return next((each for each in type(value).__mro__ if each in BUILT_IN), object)
