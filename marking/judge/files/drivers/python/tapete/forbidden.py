"""Finds, in the syntax tree of a student's file, a use of a name that the lab forbids."""

from __future__ import annotations

import ast
import builtins
import importlib

from .folder import short
from .outline import members_in
from .own_tests import less_test_code
from .scopes import DEFINITIONS, FUNCTIONS, bound_in
from .work import Work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from .protocol import Forbidden

KEYWORDS = {
    **dict.fromkeys([ast.For, ast.AsyncFor, ast.ListComp, ast.SetComp], "for"),
    **dict.fromkeys([ast.DictComp, ast.GeneratorExp], "for"),
    **{ast.While: "while", ast.Break: "break", ast.Continue: "continue"},
}


def first_use(request: Forbidden, work: Work) -> dict[str, object]:
    """Reads the files of some modules, and then each helper that a file takes something from."""
    importer = work.importer
    # Each file, with a name that is taken from it.
    left = [
        (importer.lab_modules[module], name)
        for module in request["modules"]
        for name in ["", *request["taken"]]
    ]
    files: dict[str, Uses] = {}
    for path, taken in left:
        try:
            if path and path not in files:
                body = work.program(path).tree.body
                # All that a helper defines may be for the lab's file to use.
                wanted = (
                    request["mentioned"]
                    if path in importer.lab_modules.values()
                    else bound_in(body)
                )
                files[path] = Uses(
                    body if request["isProgram"] else less_test_code(body, set(wanted))
                )
        except (SyntaxError, ValueError):
            continue  # The other checks report that.
        if not path:
            continue
        for line, used in sorted(files[path].of(taken) if taken else files[path].all()):
            module, file, name = origin_of(used, work)
            is_helper = file not in importer.lab_modules.values()
            if file and is_helper:
                left += [each for each in [(file, ""), (file, name)] if each not in left]
            if module and file not in importer.given:
                continue
            for banned in request["names"]:
                if is_use_of(banned, used) and is_there(used, files[path]):
                    return {"use": {"name": banned, "path": short(path), "line": line}}
    return {}


def origin_of(used: str, work: Work) -> tuple[str, str | None, str]:
    """The module of the work's that an imported name is in, its file, and the name's next word."""
    words = used.split(".")
    found: tuple[str, str | None, str] = "", None, ""
    for depth in range(1, len(words) + 1):
        module = ".".join(words[:depth])
        identity = work.importer.identify(module) if len(words) > 1 and words[0] else None
        if not identity:
            break
        found = module, identity[1], "".join(words[depth : depth + 1])
    return found


def is_there(used: str, uses: Uses) -> bool:
    """A star brings only the names that its module has."""
    module, _, name = used.rpartition(".")
    try:
        return module not in uses.starred or hasattr(importlib.import_module(module), name)
    except ImportError:
        return False


def is_use_of(forbidden: str, used: str) -> bool:
    """`used` is as in sorted, itertools.groupby or, for a method of any object, .sort."""
    owner, _, last = forbidden.rpartition(".")
    if isinstance(getattr(builtins, owner, None), type):
        return used in (forbidden, f".{last}")
    return f".{forbidden}." in f".{used}." if not owner else f"{used}.".startswith(f"{forbidden}.")


class Uses:
    """Every keyword of a file, and every name that it takes from outside, under its full name."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        self._statements = statements
        nodes = [each for statement in self._statements for each in ast.walk(statement)]
        self._own_members = members_in(nodes)
        self._imports: dict[str, str] = {}
        self.starred: list[str] = []
        for node in nodes:
            self._learn(node)

    def all(self) -> Iterator[tuple[int, str]]:
        bound = bound_in(self._statements)
        for statement in self._statements:
            yield from self._under(statement, bound)

    def of(self, name: str) -> Iterator[tuple[int, str]]:
        """The imports that may give the file's `name`, unless it is defined after them."""
        for statement in reversed(self._statements):
            bound = bound_in([statement])
            if "*" in bound:
                yield from ((statement.lineno, f"{module}.{name}") for module in self.starred)
            if name in bound:
                if name in self._imports and not isinstance(statement, (*DEFINITIONS, ast.Assign)):
                    yield statement.lineno, self._imports[name]
                return

    def _learn(self, node: ast.AST) -> None:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                self._imports[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                full_name = f"{node.module}.{alias.name}" if node.module else alias.name
                self._imports[alias.asname or alias.name] = full_name
                if alias.name == "*":
                    self.starred.append(node.module or "")

    def _under(self, node: ast.AST, bound: set[str]) -> Iterator[tuple[int, str]]:
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            yield from ((node.lineno, name) for name in self._names_of(node, bound))
        if isinstance(node, (ast.stmt, ast.expr)) and type(node) in KEYWORDS:
            yield node.lineno, KEYWORDS[type(node)]
        bound = bound | bound_in(each.target for each in getattr(node, "generators", []))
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
            # A last dot tells a module from a built-in or a keyword of the same name.
            return [imported if "." in imported else f"{imported}."]
        if isinstance(node, ast.Attribute):
            return [] if node.attr in self._own_members else [f".{node.attr}"]
        if node.id in bound:
            return []
        starred = [f"{module}.{node.id}" for module in self.starred]
        return [node.id] if hasattr(builtins, node.id) else starred

    def _imported(self, node: ast.AST) -> str | None:
        if isinstance(node, ast.Attribute):
            owner = self._imported(node.value)
            return owner and f"{owner}.{node.attr}"
        return self._imports.get(node.id) if isinstance(node, ast.Name) else None
