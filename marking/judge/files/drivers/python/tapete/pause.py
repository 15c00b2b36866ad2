"""Finds each input() whose result is unused, and so may only be there to keep a window open."""

from __future__ import annotations

import _ast

from .hints import Iterator

# A built-in that no code can name. It is called with `input`, and then that call's arguments.
PAUSE = "<pause>"
CATCHES_THE_END = {"EOFError", "Exception", "BaseException"}


def mark_pauses(tree: _ast.Module) -> None:
    read = names_read_in(tree)
    for statement in statements_in(tree):
        call = statement.value if isinstance(statement, (_ast.Expr, _ast.Assign)) else None
        if not isinstance(call, _ast.Call) or getattr(call.func, "id", "") != "input":
            continue
        targets = getattr(statement, "targets", [])
        if all(isinstance(each, _ast.Name) and each.id not in read for each in targets):
            call.args.insert(0, call.func)
            call.func = _ast.Name(PAUSE, _ast.Load(), lineno=call.lineno, col_offset=0)


def statements_in(node: _ast.AST) -> Iterator[_ast.stmt]:
    """In a loop, or where the end of the input is caught, an input() is there to read."""
    if isinstance(node, (_ast.For, _ast.While)):
        return
    is_guarded = isinstance(node, _ast.Try) and any(
        not each.type or names_read_in(each.type) & CATCHES_THE_END for each in node.handlers
    )
    for block in ("body", "orelse", "finalbody", "handlers")[is_guarded:]:
        for each in getattr(node, block, []):
            yield each
            yield from statements_in(each)


def names_read_in(node: object) -> set[str]:
    if isinstance(node, _ast.Name):
        return {node.id} if isinstance(node.ctx, _ast.Load) else set()
    fields = (getattr(node, field, None) for field in getattr(node, "_fields", ()))
    return set().union(*map(names_read_in, node if isinstance(node, list) else fields))
