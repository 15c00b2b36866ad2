"""Describes an exception: its text, the student's line, and any name that was not there."""

from __future__ import annotations

import opcode
import re
import traceback

from .folder import short, without_folder
from .scopes import bound_in
from .shown import EXAMPLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

    from .work import Skipped, Work

LONGEST_TEXT = 10_000

# What Python says when a class lacks a special method, by that method.
SPECIAL = {
    "__getitem__": r"'(\w+)' object is not subscriptable",
    "__setitem__": r"'(\w+)' object does not support item assignment",
    "__delitem__": r"'(\w+)' object doesn't support item deletion",
    "__len__": r"object of type '(\w+)' has no len",
    "__iter__": r"'(\w+)' object is not iterable",
    "__init__": r"(\w+)\(\) takes no arguments",
    "__add__": r"unsupported operand type\(s\) for \+: '(\w+)'",
    "__sub__": r"unsupported operand type\(s\) for -: '(\w+)'",
    "__mul__": r"unsupported operand type\(s\) for \*: '(\w+)'",
    "__lt__": r"'<' not supported between instances of '(\w+)'",
}


def text_of(error: BaseException) -> str:
    """The end of its traceback, less the source line that a syntax error starts with."""
    lines = traceback.format_exception_only(type(error), error)
    start = next((at for at, line in enumerate(lines) if not line.startswith(" ")), 0)
    return without_folder("".join(lines[start:]).rstrip("\n"))[:LONGEST_TEXT]


def message_of(error: BaseException) -> str:
    try:
        return without_folder(str(error.msg if isinstance(error, SyntaxError) else error))
    except Exception:
        return ""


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


def describe(error: BaseException, work: Work, names: dict[str, object]) -> dict[str, object]:
    frames = frames_of(error)
    theirs = [(frame, line) for frame, line in frames if frame.f_code.co_filename in work.paths]
    found: dict[str, object] = {"text": text_of(error), "like": texts_like(error)}
    found["isPythons"] = not is_raised_in(error, {*work.paths, EXAMPLE})
    if theirs:
        found["place"] = {"path": short(theirs[-1][0].f_code.co_filename), "line": theirs[-1][1]}

    # Until 3.9, an error inside an f-string names no file.
    if isinstance(error, SyntaxError) and error.filename in (*work.paths, "<fstring>"):
        found["syntax"] = {"path": short(str(error.filename)), "line": error.lineno or 1}
    elif isinstance(error, ModuleNotFoundError):
        found["absent"] = error.name
    elif not frames:
        return found
    elif lack := lack_in(error, work, frames[-1][0], names):
        owner, name, present = lack
        found["lack"] = {"owner": owner, "name": name, "present": present}
        is_in_example = isinstance(error, NameError) and frames[-1][0].f_globals is names
        is_global = isinstance(error, NameError) or owner.endswith(".py")
        skipped = is_global and culprit(name, error, work, ignores_stars=is_in_example)
        if skipped:
            found["because"] = describe_skipped(skipped, work, names)
    elif library := re.match(r"module '([\w.]+)' has no attribute '(\w+)'", message_of(error)):
        found["notInLibrary"] = ".".join(library.groups())
    elif (
        isinstance(error, ImportError)
        and error.name
        and error.name not in work.importer.lab_modules
    ):
        imported = re.match(r"cannot import name '(\w+)'", str(error))
        # A module of Python's own may also refuse another system than its own.
        found["notInLibrary"] = f"{error.name}.{imported[1]}" if imported else error.name
    elif isinstance(error, ImportError) and frames[-1][0].f_code.co_filename not in work.paths:
        found["notInLibrary"] = frames[-1][0].f_globals["__name__"]
    return found


def is_raised_in(error: BaseException, paths: set[str]) -> bool:
    """Whether it comes from a `raise` or an `assert` in one of some files."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if not trace or (code := trace.tb_frame.f_code).co_filename not in paths:
        return False
    return opcode.opname[code.co_code[trace.tb_lasti]] == "RAISE_VARARGS"


def frames_of(error: BaseException) -> list[tuple[FrameType, int]]:
    """Outermost first."""
    frames = []
    trace = error.__traceback__
    while trace:
        frames.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    return frames


def lack_in(
    error: BaseException, work: Work, frame: FrameType, names: dict[str, object]
) -> tuple[str, str, list[str]] | None:
    """The module or class of the work's that lacks a name, that name, and those that it has."""
    message = message_of(error)
    if isinstance(error, NameError) and (match := re.match(r"name '(\w+)' is not def", message)):
        # A unit test may have failed to import it, so the work's other names are hints too.
        others = [name for module in work.modules for name in vars(module)]
        return "", match[1], [*frame.f_locals, *frame.f_globals, *others]

    if match := re.match(r"cannot import name '(\w+)' from .*?'([\w.]+)'", message):
        name, owner = match.groups()
    elif match := re.match(
        r".*?(?:module|object|) ?'([\w.]+)' .*?has no attribute '(\w+)'", message
    ):
        owner, name = match.groups()
    else:
        matches = ((re.match(said, message), method) for method, said in SPECIAL.items())
        owner, name = next(((match[1], method) for match, method in matches if match), ("", ""))

    modules = {module.__name__: vars(module) for module in work.modules}
    if owner in modules:
        return f"{owner.rpartition('.')[2]}.py", name, list(modules[owner])
    # An example may have derived a class of its own from the work's.
    for scope in [*modules.values(), names]:
        kind = scope.get(owner)
        if isinstance(kind, type) and any(base.__module__ in modules for base in kind.__mro__):
            # A special method that is there raised this for its argument.
            return None if name in SPECIAL and name in vars(kind) else (owner, name, members(kind))
    return None


def members(kind: type) -> list[str]:
    """A class's names, and those of the attributes that its __init__ sets."""
    found: list[str] = []
    for each in kind.__mro__[:-1]:
        code = getattr(vars(each).get("__init__"), "__code__", None)
        found += [*vars(each), *getattr(code, "co_names", ())]
    return found


def culprit(name: str, error: BaseException, work: Work, ignores_stars: bool) -> Skipped | None:
    """The skipped statement that would have defined a name."""
    errors = [each.error for each in work.skipped]
    earlier = work.skipped[: errors.index(error)] if error in errors else work.skipped
    for wanted in [name] if ignores_stars else [name, "*"]:
        for skipped in earlier:
            if wanted in bound_in([skipped.statement]):
                return skipped
    return None


def describe_skipped(skipped: Skipped, work: Work, names: dict[str, object]) -> dict[str, object]:
    if skipped.error:
        return describe(skipped.error, work, names)
    return {"text": "", "like": [], "hung": skipped.key, "place": skipped.where()}
