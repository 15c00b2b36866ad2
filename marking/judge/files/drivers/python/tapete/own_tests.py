"""Tells the code with which a student tries their file out from the work itself."""

from __future__ import annotations

import ast
import copy

from .scopes import ASSIGNMENTS, DEFINITIONS, FUNCTIONS, bound_in, free_in, used_in, words_in

LOOPS = (ast.For, ast.While)


def less_test_code(body: list[ast.stmt], mentioned: set[str]) -> list[ast.stmt]:
    """What the lab's tests mention is work, and so is whatever the work needs."""
    tried = used_in(each for each in body if not isinstance(each, DEFINITIONS))
    variables = bound_in(each for each in body if isinstance(each, ASSIGNMENTS))

    def is_work(statement: ast.stmt) -> bool:
        names = bound_in([statement])
        if isinstance(statement, LOOPS):
            return False
        if isinstance(statement, DEFINITIONS):
            return bool(names & mentioned) or not names & tried
        return bool(names & mentioned) or not names or not isinstance(statement, ast.Assign)

    def changed_by(statement: ast.stmt) -> set[str]:
        """A loop may fill a table that it does not bind."""
        filled = used_in([statement]) & variables if isinstance(statement, LOOPS) else set()
        return bound_in([statement]) | filled

    candidates = [each for each in body if not only_tests(each)]
    kept = list(filter(is_work, candidates))
    for statement in kept:
        needed = free_in(statement) if isinstance(statement, FUNCTIONS) else used_in([statement])
        kept += [each for each in candidates if each not in kept and needed & changed_by(each)]
    return [each for each in body if each in kept]


def trials_in(body: list[ast.stmt]) -> list[ast.stmt]:
    """The statements that call the file's own code, and set nothing that this code reads."""
    own = [each for each in body if isinstance(each, DEFINITIONS)]
    variables = bound_in(each for each in body if isinstance(each, ASSIGNMENTS))
    read = set().union(*map(free_in, own))
    # A function that uses the file's variables may be there to fill them.
    needed = variables & read | bound_in(each for each in own if used_in([each]) & variables & read)
    code = bound_in(own)
    others = ((each, used_in([each])) for each in body if each not in own)
    return [each for each, used in others if used & code and ("print" in used or not used & needed)]


def reached_by(words: set[str], body: list[ast.stmt]) -> list[ast.stmt]:
    """Leaves out what defines none of some words, and adds to those all that the rest uses."""
    kept: list[ast.stmt] = []
    for each in body:
        names = bound_in([each]) if isinstance(each, (*DEFINITIONS, ast.Assign)) else set()
        if not names or names & words or min(names).endswith("__"):
            kept.append(copy.copy(each))
            if isinstance(each, ast.ClassDef):
                vars(kept[-1])["body"] = reached_by(words, each.body)
    words |= words_in(kept)
    return kept


def only_tests(statement: ast.stmt) -> bool:
    """Whether a top-level statement can define nothing for the checks to call."""
    is_main_guard = isinstance(statement, ast.If) and "__name__" in used_in([statement.test])
    if isinstance(statement, ast.If) and not is_main_guard:
        return all(map(only_tests, [*statement.body, *statement.orelse]))
    return is_main_guard or isinstance(statement, (ast.Expr, ast.Assert))
