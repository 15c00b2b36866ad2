"""Finds, in the syntax tree of a student's file, a use of a name that the lab forbids."""

from __future__ import annotations

import ast
import builtins

from . import channel
from .folder import short
from .scopes import FUNCTIONS, bound_in, used_in
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator


def first_use(request: channel.Forbidden, work: Work) -> dict[str, object]:
    module = request["module"]
    paths = [work.lab_modules[module]] if module else [*work.lab_modules.values(), *work.programs]
    for path in paths:
        try:
            if not path or path in work.given:
                continue
            tree = work.program(path).tree
        except (SyntaxError, ValueError):
            continue  # The other checks report that.
        for line, used in sorted(Uses(tree, work).all()):
            for name in request["names"]:
                if is_use_of(name, used):
                    return {"use": {"name": name, "path": short(path), "line": line}}
    return {}


def is_use_of(forbidden: str, used: str) -> bool:
    """`used` is as in sorted, itertools.groupby or, for a method of any object, .sort."""
    owner, _, last = forbidden.rpartition(".")
    if isinstance(getattr(builtins, owner, None), type):
        return used in (forbidden, f".{last}")
    return f".{forbidden}." in f".{used}." if not owner else f"{used}.".startswith(f"{forbidden}.")


class Uses:
    """Every name that a file takes from outside the work, under its full name."""

    def __init__(self, tree: ast.Module, work: Work) -> None:
        self._statements = [each for each in tree.body if not only_tests(each)]
        self._own_modules = {
            parts[-1] for path, parts in work.parts.items() if path not in work.given
        }
        self._imports: dict[str, str] = {}
        self._starred: list[str] = []
        self._own_members: set[str] = set()
        for node in (each for statement in self._statements for each in ast.walk(statement)):
            self._learn(node)

    def all(self) -> Iterator[tuple[int, str]]:
        bound = bound_in(self._statements)
        for statement in self._statements:
            yield from self._under(statement, bound)

    def _learn(self, node: ast.AST) -> None:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                self._imports[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                self._imports[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                if alias.name == "*":
                    self._starred.append(node.module or "")
        elif isinstance(node, ast.ClassDef):
            self._own_members |= bound_in(node.body)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            self._own_members.add(node.attr)

    def _under(self, node: ast.AST, bound: set[str]) -> Iterator[tuple[int, str]]:
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            yield from ((node.lineno, name) for name in self._names_of(node, bound))
        inner = bound
        if isinstance(node, (*FUNCTIONS, ast.Lambda)):
            inner = bound | bound_in(ast.iter_child_nodes(node))
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in ("annotation", "returns"):
                    yield from self._under(child, inner if field == "body" else bound)

    def _names_of(self, node: ast.Name | ast.Attribute, bound: set[str]) -> list[str]:
        imported = self._imported(node)
        if imported:
            is_own = imported.partition(".")[0].lower() in self._own_modules
            return [] if is_own else [imported]
        if isinstance(node, ast.Attribute):
            return [] if node.attr in self._own_members else [f".{node.attr}"]
        if node.id in bound:
            return []
        if hasattr(builtins, node.id):
            return [node.id]
        foreign = [each for each in self._starred if each.lower() not in self._own_modules]
        return [f"{module}.{node.id}" for module in foreign]

    def _imported(self, node: ast.AST) -> str | None:
        if isinstance(node, ast.Attribute):
            owner = self._imported(node.value)
            return owner and f"{owner}.{node.attr}"
        return self._imports.get(node.id) if isinstance(node, ast.Name) else None


def only_tests(statement: ast.stmt) -> bool:
    """Whether a top-level statement can define nothing for the checks to call."""
    is_main_guard = isinstance(statement, ast.If) and "__name__" in used_in([statement.test])
    return is_main_guard or isinstance(statement, (ast.Expr, ast.Assert))
