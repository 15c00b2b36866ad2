"""Says how each Counter, named tuple, np.float64 or the like would read as a built-in value."""

from __future__ import annotations

from .hints import Iterable, Iterator

MOST_VALUES = 10_000
SCALARS = (bool, int, float, complex, str, bytes)
BUILT_IN = (*SCALARS, dict, list, tuple, set, frozenset)


def plain_forms(values: Iterable[object]) -> Iterator[tuple[str, str]]:
    """The two texts of each such value, at any depth, outermost first."""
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
