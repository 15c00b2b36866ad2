"""Says what the lab's own files define and import, without running them."""

from __future__ import annotations

import ast
import builtins
import importlib.util
import sys

from . import channel
from .hints import Iterator, Outline, Work
from .scopes import DEFINITIONS, FUNCTIONS, bound_in, imports_in, used_in, words_in

IMPLIED = {ast.Assert: "assert", ast.Raise: "raise", ast.Set: "set", ast.SetComp: "set"}


def answer(request: Outline, _work: Work) -> None:
    channel.send([outline(pieces) for pieces in request["files"]])


def outline(pieces: list[str]) -> dict[str, object]:
    """A file comes whole, or as its examples, of which one may be no Python on purpose."""
    tree = ast.Module([], [])
    found: dict[str, object] = {}
    for piece in pieces:
        try:
            tree.body += ast.parse(channel.bytes_of(piece)).body
        except (SyntaxError, ValueError) as error:
            line = getattr(error, "lineno", None) or 1
            found["error"] = {"line": line, "text": getattr(error, "msg", str(error))}
    nodes = list(ast.walk(tree))
    imports = list(dict.fromkeys(modules_in(nodes)))
    tops = {name.partition(".")[0] for name in imports}
    foreign = {top for top in tops if top not in sys.modules and not importlib.util.find_spec(top)}
    binding = [n for n in nodes if isinstance(n, (ast.Name, ast.arg, ast.alias, *DEFINITIONS))]
    bound = bound_in(binding) | {each.name for each in nodes if isinstance(each, ast.ExceptHandler)}
    free = used_in([tree]) - bound
    return {
        **found,
        "definitions": [definition(name, node) for name, _, node in definitions_in(tree)],
        "names": sorted(bound_in(tree.body)),
        "imports": imports_by_name(tree),
        "starred": [module.lstrip(".") for module, each in imports_in(nodes) if each.name == "*"],
        "free": sorted(name for name in free if name != "_" and not hasattr(builtins, name)),
        "builtIns": sorted(name for name in free if hasattr(builtins, name)),
        "imported": sorted(tops),
        "words": sorted(words_in([tree]) | {IMPLIED[type(n)] for n in nodes if type(n) in IMPLIED}),
        "taken": list(taken_in(tree.body)),
        "members": sorted(members_in(nodes)),
        "foreign": [name for name in imports if name.partition(".")[0] in foreign],
    }


def definition(name: str, node: ast.AST) -> dict[str, object]:
    attributes = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
    return {"name": name, "attributes": sorted(attributes)}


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


def members_in(nodes: list[ast.AST]) -> set[str]:
    """The names that some classes define, and the fields that some code sets."""
    members: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            members |= bound_in(node.body)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            members.add(node.attr)
    return members


def imports_by_name(tree: ast.Module) -> dict[str, str]:
    """A statement that imports each name that the file imports at its top level."""
    imports = {}
    for module, alias in imports_in(tree.body):
        if not module.startswith("."):
            (name,) = bound_in([alias])
            start = f"from {module} import" if module else "import"
            imports[name] = f"{start} {alias.name}" + f" as {name}" * bool(alias.asname)
    return imports


def taken_in(body: list[ast.stmt]) -> Iterator[tuple[str | None, str]]:
    """The modules and names that must be there for a file to load."""
    for node in body:
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Try) and any(isinstance(n, ast.Raise) for n in ast.walk(node)):
            yield from taken_in(node.body)


def modules_in(nodes: list[ast.AST]) -> Iterator[str]:
    """Each name that may be a module's. A package comes before its modules."""
    for module, alias in imports_in(nodes):
        if not module.startswith("."):
            first = module or alias.name
            yield from (first.partition(".")[0], first, f"{module}.{alias.name}".lstrip("."))
