"""Says what the lab's own files define and import, without running them."""

from __future__ import annotations

import ast
import importlib.util

from . import channel
from .scopes import FUNCTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator


def outline(sources: list[str]) -> list[dict[str, object]]:
    return [outline_of(channel.bytes_of(source)) for source in sources]


def outline_of(source: bytes) -> dict[str, object]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        problem = {"line": line, "text": getattr(error, "msg", str(error))}
        return {"definitions": [], "foreign": [], "error": problem}
    definitions = [
        {"name": name, "usesPrivate": uses_private(node)} for name, _, node in definitions_in(tree)
    ]
    foreign = [name for name in imports_in(tree) if not importlib.util.find_spec(name)]
    return {"definitions": definitions, "foreign": foreign}


def definitions_in(tree: ast.Module) -> Iterator[tuple[str, range, ast.AST]]:
    """Each function, class and method, with its lines. A class's lines are left to its methods."""
    for node in tree.body:
        if isinstance(node, FUNCTIONS):
            yield node.name, lines_of(node), node
        elif isinstance(node, ast.ClassDef):
            yield node.name, range(0), ast.Pass()
            for member in node.body:
                if isinstance(member, FUNCTIONS):
                    yield f"{node.name}.{member.name}", lines_of(member), member


def lines_of(node: ast.stmt) -> range:
    """From its first decorator."""
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    return range(first, (node.end_lineno or first) + 1)


def uses_private(node: ast.AST) -> bool:
    attributes = (each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute))
    return any(name.startswith("_") and not name.endswith("__") for name in attributes)


def imports_in(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
            yield node.module.partition(".")[0]
