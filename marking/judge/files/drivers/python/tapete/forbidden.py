"""Finds, in the syntax tree of a student's file, a use of a name that the lab forbids."""

from __future__ import annotations

import ast
import builtins
import importlib

from . import channel
from .folder import short
from .hints import Forbidden, Iterator
from .outline import members_in
from .own_tests import less_test_code, reached_by
from .scopes import ASSIGNMENTS, DEFINITIONS, FUNCTIONS, bound_in, imports_in
from .work import Work

KEYWORDS = {
    **dict.fromkeys([ast.For, ast.AsyncFor, ast.ListComp, ast.SetComp], "for"),
    **dict.fromkeys([ast.DictComp, ast.GeneratorExp], "for"),
    **{ast.While: "while", ast.Break: "break", ast.Continue: "continue"},
}
LITERALS = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.Set, ast.SetComp)
MAKERS = ("list", "dict", "set", "str", "sorted", "split")


def answer(request: Forbidden, work: Work) -> None:
    channel.send(first_use(request, work))


def first_use(request: Forbidden, work: Work) -> dict[str, object]:
    """Reads the files of some modules, and then each helper that a file takes something from."""
    importer = work.importer
    # Each file, with a name that is taken from it.
    paths = [importer.lab_modules[module] for module in request["modules"]]
    left = [(path, name) for path in paths for name in ["", *request["taken"]]]
    files = {path: Uses(body) for path, body in bodies_of(request, work).items()}
    doubt: dict[str, object] = {}
    for path, taken in left:
        if path not in files:
            continue
        for line, used, is_called in sorted(files[path].of(taken) if taken else files[path].all()):
            module, file, name = origin_of(used, work)
            if file and file not in importer.lab_modules.values():
                left += [each for each in [(file, ""), (file, name)] if each not in left]
            if module and file not in importer.given:
                continue
            for banned in request["names"]:
                # A constant such as sys.float_info.max only shares a built-in function's name.
                may_be = is_called or not hasattr(builtins, banned)
                if may_be and is_use_of(banned, used.lstrip("?")) and is_there(used, files[path]):
                    use = {"name": banned, "path": short(path), "line": line}
                    if used[0] != "?":
                        return {"use": use, "isSure": True}
                    doubt = doubt or {"use": use}
    return doubt


def bodies_of(request: Forbidden, work: Work) -> dict[str, list[ast.stmt]]:
    """The statements of each file that count."""
    bodies, words = {}, set(request["mentioned"])
    for path in work.paths:
        try:
            body = work.program(path).tree.body
        except (SyntaxError, ValueError, RecursionError):
            continue  # The other checks report that.
        # All that a helper defines may be for the lab's file to use.
        wanted = words if path in work.importer.lab_modules.values() else bound_in(body)
        bodies[path] = body if request["isProgram"] else less_test_code(body, wanted)
    reached, known = bodies, -1
    while request["isShared"] and known < len(words):
        known = len(words)
        reached = {path: reached_by(words, body) for path, body in bodies.items()}
    return reached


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


def last_word(node: ast.AST) -> str:
    """That of a name, of an attribute, or of the function that is called."""
    named = node.func if isinstance(node, ast.Call) else node
    return str(getattr(named, "id", getattr(named, "attr", "")))


class Uses:
    """A file's keywords and outside names, as a line, a full name, and if that may be called."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        self._statements = statements
        nodes = [each for statement in self._statements for each in ast.walk(statement)]
        self._own_members = members_in(nodes)
        self._called = {each.func for each in nodes if isinstance(each, ast.Call)}
        # What each variable or field is ever set to.
        self._values: dict[str, list[ast.AST]] = {}
        for node in nodes:
            if isinstance(node, ASSIGNMENTS) and node.value:
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    self._values.setdefault(last_word(target), []).append(node.value)
        classes = (each.name for each in nodes if isinstance(each, ast.ClassDef))
        self._own = {"self", "cls", "super", *classes}
        self._imports: dict[str, str] = {}
        self.starred: list[str] = []
        for module, alias in imports_in(nodes):
            (name,) = bound_in([alias])
            self._imports[name] = f"{module}.{alias.name if alias.asname else name}".lstrip(".")
            if name == "*":
                self.starred.append(module.lstrip("."))

    def all(self) -> Iterator[tuple[int, str, bool]]:
        bound = bound_in(self._statements)
        for statement in self._statements:
            yield from self._under(statement, bound)

    def of(self, name: str) -> Iterator[tuple[int, str, bool]]:
        """The imports that may give the file's `name`, unless it is defined after them."""
        for statement in reversed(self._statements):
            bound = bound_in([statement])
            if "*" in bound:
                yield from ((statement.lineno, f"{module}.{name}", True) for module in self.starred)
            if name in bound:
                if name in self._imports and not isinstance(statement, (*DEFINITIONS, ast.Assign)):
                    yield statement.lineno, self._imports[name], True
                return

    def _under(self, node: ast.AST, bound: set[str]) -> Iterator[tuple[int, str, bool]]:
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            is_called = isinstance(node, ast.Name) or node in self._called
            yield from ((node.lineno, name, is_called) for name in self._names_of(node, bound))
        if isinstance(node, (ast.stmt, ast.expr)) and type(node) in KEYWORDS:
            yield node.lineno, KEYWORDS[type(node)], True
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
            return self._methods_of(node) if node.attr in self._own_members else [f".{node.attr}"]
        if node.id in bound:
            return []
        starred = [f"{module}.{node.id}" for module in self.starred]
        return [node.id] if hasattr(builtins, node.id) else starred

    def _methods_of(self, node: ast.Attribute) -> list[str]:
        """The work has a member of this name too. A first ? says that it may be either."""
        values = [node.value, *self._values.get(last_word(node.value) or "?", [])]
        if any(last_word(each) in self._own for each in values):
            return []
        if any(isinstance(each, LITERALS) or last_word(each) in MAKERS for each in values):
            return [f".{node.attr}"]
        is_built_in = any(hasattr(kind, node.attr) for kind in (list, str, dict, set))
        return [f"?.{node.attr}"] if is_built_in and node in self._called else []

    def _imported(self, node: ast.AST) -> str | None:
        if isinstance(node, ast.Attribute):
            owner = self._imported(node.value)
            return owner and f"{owner}.{node.attr}"
        return self._imports.get(node.id) if isinstance(node, ast.Name) else None
