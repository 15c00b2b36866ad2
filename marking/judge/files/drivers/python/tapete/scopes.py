"""Which names a block of code binds, imports and uses."""

from __future__ import annotations

import ast

from .hints import Iterable, Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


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


def imports_in(nodes: Iterable[ast.AST]) -> Iterator[tuple[str, ast.alias]]:
    """Each thing that is imported, after what it is `from`, if anything, as that is written."""
    for node in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            module = "." * getattr(node, "level", 0) + (getattr(node, "module", None) or "")
            yield from ((module, alias) for alias in node.names)


def used_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def free_in(node: ast.AST) -> set[str]:
    """The names that a function or a class takes from outside."""
    return used_in([node]) - bound_in(ast.iter_child_nodes(node))


def words_in(nodes: Iterable[ast.AST]) -> set[str]:
    """The names and the attributes that some code uses, and what it imports under other names."""
    parts = (each for node in nodes for each in ast.walk(node))
    fields = {ast.Name: "id", ast.Attribute: "attr", ast.alias: "name"}
    used = (each for each in parts if type(each) in fields and getattr(each, "asname", True))
    return {getattr(each, fields[type(each)]) for each in used}
