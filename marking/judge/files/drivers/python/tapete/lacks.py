"""Finds which name an error misses, and whose it is: the work's, or a library's."""

from __future__ import annotations

import re

from .errors import describe, message_of
from .hints import FrameType
from .scopes import bound_in
from .work import Skipped, Work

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


def describe_lack(
    error: BaseException, work: Work, frame: FrameType, names: dict[str, object]
) -> dict[str, object]:
    if not (lack := lack_in(error, work, frame, names)):
        return {"notInLibrary": library_lack_in(error, work, frame)}
    owner, name, present = lack
    found: dict[str, object] = {"lack": {"owner": owner, "name": name, "present": present}}
    # A name that an example itself lacks is not put down to a skipped import of a star.
    wanted = [name] if not owner and frame.f_globals is names else [name, "*"]
    if (not owner or owner.endswith(".py")) and (skipped := culprit(wanted, error, work)):
        hung = {"text": "", "like": [], "hung": skipped.key, "place": skipped.where()}
        found["because"] = describe(skipped.error, work, names) if skipped.error else hung
    return found


def library_lack_in(error: BaseException, work: Work, frame: FrameType) -> str | None:
    """A module of Python's own may lack a name, or refuse another system than its own."""
    if match := re.match(r"module '([\w.]+)' has no attribute '(\w+)'", message_of(error)):
        return ".".join(match.groups())
    if not isinstance(error, ImportError):
        return None
    if error.name and error.name not in work.importer.lab_modules:
        return ".".join([error.name, *re.findall(r"^cannot import name '(\w+)'", str(error))])
    return None if frame.f_code.co_filename in work.paths else frame.f_globals["__name__"]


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
    elif match := re.match(r".*?'([\w.]+)' .*?has no attribute '(\w+)'", message):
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


def culprit(names: list[str], error: BaseException, work: Work) -> Skipped | None:
    """The skipped statement that would have defined the first of some names that any would."""
    errors = [each.error for each in work.skipped]
    earlier = work.skipped[: errors.index(error)] if error in errors else work.skipped
    return next((s for name in names for s in earlier if name in bound_in([s.statement])), None)
