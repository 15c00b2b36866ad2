"""Makes a starter from a solution: the headers and docstrings that the tests use, and constants."""

from __future__ import annotations

import ast
import importlib.util
import tokenize

from . import channel
from .outline import lines_of
from .scopes import DEFINITIONS, FUNCTIONS, bound_in, used_in

CONSTANTS = (ast.Assign, ast.AnnAssign)
IMPORTS = (ast.Import, ast.ImportFrom)


def starter(source: str, used: list[str]) -> str:
    """`used` holds each word of the tests, and each method that they call, as in Bag.__len__."""
    text = importlib.util.decode_source(channel.bytes_of(source))
    return Starter(text, set(used)).text()


class Starter:
    def __init__(self, text: str, used: set[str]) -> None:
        self._source = text
        self._lines = text.split("\n")
        self._tree = ast.parse(text)
        self._used = used

    def text(self) -> str:
        kept = self._kept()
        blocks = [self._segment(each) for each in docstring_of(self._tree)]
        for before, each in zip([None, *kept], kept):
            is_apart = isinstance(each, DEFINITIONS) or isinstance(before, DEFINITIONS)
            is_alike = isinstance(each, IMPORTS) == isinstance(before, IMPORTS)
            gap = "\n\n" if is_apart else "" if before and is_alike else "\n"
            blocks.append(gap + "\n".join(self._lines_for(each)))
        return "\n".join(blocks).strip("\n") + "\n"

    def _kept(self) -> list[ast.stmt]:
        """What the tests name, and then whatever its header or its value needs."""
        body = self._tree.body
        candidates = [
            each for each in body if isinstance(each, (*DEFINITIONS, *CONSTANTS, *IMPORTS))
        ]
        kept: list[ast.stmt] = [
            each
            for each in candidates
            if not isinstance(each, IMPORTS) and bound_in([each]) & self._used
        ]
        kept += [each for each in self._tables_of(kept) if each not in kept]
        while True:
            needed = used_in(part for each in kept for part in self._shown_parts(each))
            more = [each for each in candidates if each not in kept and bound_in([each]) & needed]
            if not more:
                return [each for each in body if each in kept]
            kept += more

    def _tables_of(self, kept: list[ast.stmt]) -> list[ast.stmt]:
        """The constants that some functions read, themselves or through their helpers."""
        own = [each for each in self._tree.body if isinstance(each, DEFINITIONS)]
        reached = [each for each in own if each in kept]
        needed: set[str] = set()
        for node in reached:
            for function in (each for each in ast.walk(node) if isinstance(each, FUNCTIONS)):
                needed |= used_in([function]) - bound_in(ast.iter_child_nodes(function))
            reached += [each for each in own if each.name in needed and each not in reached]
        code = {*bound_in(own), "input", "open"}
        return [
            each
            for each in self._tree.body
            if isinstance(each, CONSTANTS)
            and bound_in([each]) & needed
            and not used_in([each]) & code
            and not any(isinstance(part, ast.Lambda) for part in ast.walk(each))
        ]

    def _members(self, node: ast.ClassDef) -> list[ast.stmt]:
        def is_used(member: ast.stmt) -> bool:
            names = bound_in([member]) if isinstance(member, (*DEFINITIONS, *CONSTANTS)) else set()
            called = {f"{node.name}.{name}" for name in names}
            is_field = isinstance(member, ast.AnnAssign) and bool(node.decorator_list)
            return is_field or "__init__" in names or bool((names | called) & self._used)

        return [each for each in node.body if is_used(each)]

    def _shown_parts(self, node: ast.stmt) -> list[ast.AST]:
        if not isinstance(node, DEFINITIONS):
            return [node]
        header = [each for each in ast.iter_child_nodes(node) if each not in node.body]
        members = self._members(node) if isinstance(node, ast.ClassDef) else []
        return header + [part for each in members for part in self._shown_parts(each)]

    def _lines_for(self, node: ast.stmt, indent: str = "") -> list[str]:
        if not isinstance(node, DEFINITIONS):
            return [indent + self._segment(node)]
        first = node.body[0]
        start = self._lines[first.lineno - 1].encode()[: first.col_offset].decode()
        inner = start if start.isspace() else f"{indent}    "
        body = [inner + self._segment(each) for each in docstring_of(node)]
        if isinstance(node, ast.ClassDef):
            for member in self._members(node):
                body += [*([""] if body else []), *self._lines_for(member, inner)]
        else:
            body.append(f'{inner}raise NotImplementedError("{node.name} is not written yet")')
        return [self._header(node), *(body or [f"{inner}pass"])]

    def _header(self, node: ast.stmt) -> str:
        """From its first decorator to its colon."""
        lines = [f"{line}\n" for line in self._lines[lines_of(node).start - 1 :]]
        depth = 0
        for token in tokenize.generate_tokens(iter(lines).__next__):
            if token.type != tokenize.OP:
                continue
            depth += (token.string in "([{") - (token.string in ")]}")
            if token.string == ":" and depth == 0:
                row, column = token.end
                return "".join(lines[: row - 1]) + lines[row - 1][:column]
        raise AssertionError("a definition has a colon")

    def _segment(self, node: ast.stmt) -> str:
        return ast.get_source_segment(self._source, node) or ""


def docstring_of(
    node: ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef,
) -> list[ast.stmt]:
    return node.body[:1] if ast.get_docstring(node) is not None else []
