"""Puts the lab's functions, classes or methods in place of a student's, for a retry."""

from __future__ import annotations

import ast
import functools
from types import ModuleType

from . import channel
from .fields import FIELDS, Fields, Rewriter, point_super_at
from .hints import Method, StandIn
from .own_tests import trials_in
from .program import Program
from .work import STAND_IN


def graft(module: ModuleType, stand_in: StandIn, has_loaded: bool) -> None:
    """`sources` are the solution's module and then, if the lab has one, its stand-ins."""
    theirs = vars(module)
    kept = {name.partition(".")[0] for name in stand_in["kept"]}
    whole = {name for name in stand_in["replaced"] if "." not in name}
    programs = [compiled(source, *stand_in["unmentioned"]) for source in stand_in["sources"]]
    fields = Fields()
    solution, *others = [run_beside(each, theirs, kept, whole, fields) for each, _ in programs]

    if not has_loaded:
        theirs.update(solution)
        return
    for name, members in programs[0][1].members.items():
        their_class, our_class = theirs.get(name), solution.get(name)
        if name not in whole and isinstance(their_class, type) and isinstance(our_class, type):
            fields.adopt(their_class, our_class, members)
    for name in stand_in["replaced"]:
        owner, _, method = name.partition(".")
        ours = [each[owner] for each in (*others, solution) if owner in each]
        their_class = theirs.get(owner)
        if ours and (not method or (their_class is None and owner not in kept)):
            # A class among the stand-ins may hold only some methods.
            theirs[owner] = ours[-1] if isinstance(ours[0], type) else ours[0]
        elif isinstance(their_class, type):
            donors = [each for each in ours if isinstance(each, type) and method in vars(each)]
            if donors:
                graft_method(their_class, donors[0], method)


def run_beside(
    program: Program, theirs: dict[str, object], kept: set[str], whole: set[str], fields: Fields
) -> dict[str, object]:
    """Runs lab code so that it builds on the student's classes, and returns what it defined."""
    names = {name: theirs.get(name) for name in ("__name__", "__file__", "__package__")}
    names[FIELDS] = fields
    defined: dict[str, object] = {}
    trials = trials_in(program.tree.body) if kept else []
    for statement, code in program.statements():
        if statement in trials:
            continue  # It would run the student's code, faults and all.
        try:
            exec(code, names)
        except BaseException:
            continue  # It is test code, or needs a module of the student's that does not load.
        if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
            name = statement.name
            defined[name] = names[name]
            is_their_class = isinstance(statement, ast.ClassDef) and name not in whole
            if name in theirs and (is_their_class or name in kept):
                names[name] = theirs[name]
    return {**names, **defined}


@functools.lru_cache(maxsize=None)
def compiled(source: str, *unmentioned: str) -> tuple[Program, Rewriter]:
    program, rewriter = Program(channel.bytes_of(source), STAND_IN), Rewriter(unmentioned)
    if unmentioned:
        ast.fix_missing_locations(rewriter.visit(program.tree))
    return program, rewriter


def graft_method(theirs: type, ours: type, name: str) -> None:
    for member, value in vars(ours).items():
        is_helper = member.startswith("_") and not hasattr(theirs, member) and callable(value)
        if member == name or (is_helper and not member.endswith("__")):
            point_super_at(theirs, value)
            is_init = member == "__init__" and member in vars(theirs)
            setattr(theirs, member, one_then(vars(theirs)[member], value) if is_init else value)


def one_then(theirs: Method, ours: Method) -> Method:
    """The student's own __init__ runs first, since their other methods may need what it sets."""

    def both(*args: object, **keywords: object) -> None:
        try:
            theirs(*args, **keywords)
        except Exception:
            pass
        ours(*args, **keywords)

    return both
