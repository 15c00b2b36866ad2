"""Tells the code with which a student tries their file out from the work itself."""

from __future__ import annotations

import ast

from .scopes import DEFINITIONS, FUNCTIONS, bound_in, used_in

LOOPS = (ast.For, ast.While)


def less_test_code(body: list[ast.stmt], mentioned: set[str]) -> list[ast.stmt]:
    """What the lab's tests mention is work, and so is whatever the work needs."""
    tried = used_in(each for each in body if not isinstance(each, DEFINITIONS))
    variables = bound_in(each for each in body if isinstance(each, (ast.Assign, ast.AnnAssign)))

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
        own = bound_in(ast.iter_child_nodes(statement)) if isinstance(statement, FUNCTIONS) else ()
        needed = used_in([statement]).difference(own)
        kept += [each for each in candidates if each not in kept and needed & changed_by(each)]
    return [each for each in body if each in kept]


def only_tests(statement: ast.stmt) -> bool:
    """Whether a top-level statement can define nothing for the checks to call."""
    is_main_guard = isinstance(statement, ast.If) and "__name__" in used_in([statement.test])
    if isinstance(statement, ast.If) and not is_main_guard:
        return all(map(only_tests, [*statement.body, *statement.orelse]))
    return is_main_guard or isinstance(statement, (ast.Expr, ast.Assert))
