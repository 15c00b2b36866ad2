"""Describes an exception. Most work raises one, so the common kinds import nothing slow."""

from __future__ import annotations

import opcode

from .folder import short, without_folder
from .hints import TracebackType, Work
from .shown import EXAMPLE

LONGEST_TEXT = 10_000
# The errors of a name or a method that is not there.
LACKS = (NameError, AttributeError, ImportError, TypeError)


def describe(error: BaseException, work: Work, names: dict[str, object]) -> dict[str, object]:
    found: dict[str, object] = {"text": text_of(error), "like": texts_like(error)}
    calls = calls_of(error)
    found["isPythons"] = not (calls and is_raise(*calls[-1], {*work.paths, EXAMPLE}))
    for path, call in calls:
        if path in work.paths:
            found["place"] = {"path": short(path), "line": call.tb_lineno}
    # Until 3.9, an error inside an f-string names no file.
    if isinstance(error, SyntaxError) and error.filename in (*work.paths, "<fstring>"):
        found["syntax"] = {"path": short(str(error.filename)), "line": error.lineno or 1}
    elif isinstance(error, ModuleNotFoundError):
        found["absent"] = error.name
    elif calls and isinstance(error, LACKS):
        from .lacks import describe_lack

        found.update(describe_lack(error, work, calls[-1][1].tb_frame, names))
    return found


def text_of(error: BaseException) -> str:
    """The end of its traceback, less the source line that a syntax error starts with."""
    lines = texts_like(error)[:1]
    # Python says more of these, such as the name that was meant.
    if isinstance(error, (*LACKS, SyntaxError)) or hasattr(error, "__notes__"):
        from traceback import format_exception_only

        lines = format_exception_only(type(error), error)
    start = next((at for at, line in enumerate(lines) if not line.startswith(" ")), 0)
    return without_folder("".join(lines[start:]).rstrip("\n"))[:LONGEST_TEXT]


def message_of(error: BaseException) -> str:
    try:
        return without_folder(str(error.msg if isinstance(error, SyntaxError) else error))
    except Exception:
        return "<exception str() failed>"


def texts_like(error: BaseException) -> list[str]:
    """How it would read with no notes, and as each class that it derives from."""
    # These two are accidents, and never a finer kind of RuntimeError.
    is_accident = type(error) in (NotImplementedError, RecursionError)
    message = message_of(error)[:LONGEST_TEXT]
    names = [
        f"{kind.__module__}." * (kind.__module__ not in ("builtins", "__main__"))
        + kind.__qualname__
        for kind in type(error).__mro__[: 1 if is_accident else -1]
    ]
    return [f"{name}: {message}" if message else name for name in names]


def calls_of(error: BaseException) -> list[tuple[str, TracebackType]]:
    """Each call that it came through, with its file. The outermost is first."""
    calls, call = [], error.__traceback__
    while call:
        calls.append((call.tb_frame.f_code.co_filename, call))
        call = call.tb_next
    return calls


def is_raise(path: str, call: TracebackType, paths: set[str]) -> bool:
    """Whether a call stands at a `raise` or an `assert` in one of some files."""
    code = call.tb_frame.f_code.co_code
    return path in paths and opcode.opname[code[call.tb_lasti]] == "RAISE_VARARGS"
