"""Which names a block of code binds."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)


def bound_in(nodes: Iterable[ast.AST]) -> set[str]:
    """A star import binds "*". What a function, a class or a comprehension binds is left out."""
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif not isinstance(node, (ast.Lambda, ast.comprehension)):
            names |= bound_in(ast.iter_child_nodes(node))
    return names


def used_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def words_in(nodes: Iterable[ast.AST]) -> set[str]:
    """The names and the attributes that some code uses, and what it imports under other names."""
    parts = (each for node in nodes for each in ast.walk(node))
    fields = {ast.Name: "id", ast.Attribute: "attr", ast.alias: "name"}
    used = (each for each in parts if type(each) in fields and getattr(each, "asname", True))
    return {getattr(each, fields[type(each)]) for each in used}
