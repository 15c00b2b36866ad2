"""Makes a starter from a solution: the headers and docstrings that the tests use, and constants."""

from __future__ import annotations

import ast
import importlib.util
import tokenize

from . import channel
from .hints import Starters, Work
from .scopes import ASSIGNMENTS, DEFINITIONS, FUNCTIONS, bound_in, free_in, used_in, words_in

IMPORTS = (ast.Import, ast.ImportFrom)
NAMED = (*DEFINITIONS, *ASSIGNMENTS)
TYPE_MAKERS = {"namedtuple", "NamedTuple", "TypedDict", "TypeVar", "NewType", "Enum"}


def answer(request: Starters, _work: Work) -> None:
    texts = [importlib.util.decode_source(channel.bytes_of(each)) for each in request["sources"]]
    used, tried = set(request["used"]), set(request["tried"])
    channel.send([Starter(text, used, tried).text() for text in texts])


class Starter:
    def __init__(self, text: str, used: set[str], tried: set[str]) -> None:
        """`used` has the tests' words and methods, as Bag.__len__. They check those in `tried`."""
        self._source = text
        self._lines = text.split("\n")
        self._tree = ast.parse(text)
        self._used = used
        self._own = [each for each in self._tree.body if isinstance(each, DEFINITIONS)]
        self._functions = bound_in(each for each in self._own if isinstance(each, FUNCTIONS))
        self._tried = tried - used_in(self._own)
        calls = [each for each in ast.walk(self._tree) if isinstance(each, ast.Call)]
        self._patterns = used_in(c.args[0] for c in calls if c.args and "re" in used_in([c.func]))
        self._answers: list[ast.stmt] = []
        for node in self._tree.body:
            for each in node.body if isinstance(node, ast.ClassDef) else [node]:
                if isinstance(each, ASSIGNMENTS) and self._is_answer(each, each is node):
                    self._answers.append(each)

    def _is_answer(self, node: ast.Assign | ast.AnnAssign, is_top: bool) -> bool:
        """Whether its value is the student's to write, or needs something that is."""
        names, parts = bound_in([node]), list(ast.walk(node.value or ast.Pass()))
        words = words_in(parts[:1])
        called = used_in(each.func for each in parts if isinstance(each, ast.Call))
        if "field" in called or words & TYPE_MAKERS:
            return False
        return bool(
            any(isinstance(each, ast.Lambda) for each in parts)
            or used_in(parts[:1]) & {*self._functions, *bound_in(self._answers), "re"}
            or called & {*bound_in(self._own), "input", "open"}
            or (is_top and names & (self._patterns | self._tried))
        )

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
        own = [each for each in self._tree.body if isinstance(each, NAMED)]
        candidates = [*own, *(each for each in self._tree.body if isinstance(each, IMPORTS))]
        kept: list[ast.stmt] = [each for each in own if bound_in([each]) & self._used]
        kept += self._tables_of(kept)
        for node in kept:
            needed = used_in(self._shown_parts(node))
            kept += [each for each in candidates if each not in kept and bound_in([each]) & needed]
        return [each for each in self._tree.body if each in kept]

    def _tables_of(self, kept: list[ast.stmt]) -> list[ast.stmt]:
        """The constants that some functions read, themselves or through their helpers."""
        reached = [each for each in self._own if each in kept]
        needed: set[str] = set()
        for node in reached:
            for function in (each for each in ast.walk(node) if isinstance(each, FUNCTIONS)):
                needed |= free_in(function)
            reached += [each for each in self._own if each.name in needed and each not in reached]
        tables = [each for each in self._tree.body if isinstance(each, ASSIGNMENTS)]
        return [each for each in tables if bound_in([each]) & needed and each not in self._answers]

    def _members(self, node: ast.ClassDef) -> list[ast.stmt]:
        def is_used(member: ast.stmt) -> bool:
            names = bound_in([member]) if isinstance(member, NAMED) else set()
            called = {f"{node.name}.{name}" for name in names}
            is_field = isinstance(member, ASSIGNMENTS) and bool(node.decorator_list or node.bases)
            return is_field or "__init__" in names or bool((names | called) & self._used)

        return [each for each in node.body if is_used(each)]

    def _shown_parts(self, node: ast.stmt) -> list[ast.AST]:
        if not isinstance(node, DEFINITIONS):
            return [] if node in self._answers else [node]
        header = [each for each in ast.iter_child_nodes(node) if each not in node.body]
        members = self._members(node) if isinstance(node, ast.ClassDef) else []
        return header + [part for each in members for part in self._shown_parts(each)]

    def _lines_for(self, node: ast.stmt, indent: str = "") -> list[str]:
        if node in self._answers:
            names = sorted(bound_in([node]))
            return [f"{indent}{name} = None  # Not written yet" for name in names]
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
        # A decorator that is not written yet would keep the file from loading.
        kept = [each for each in node.decorator_list if not used_in([each]) & self._functions]
        decorators = [f"{indent}@{self._segment(each)}" for each in kept]
        return [*decorators, self._header(node), *(body or [f"{inner}pass"])]

    def _header(self, node: ast.stmt) -> str:
        """Up to its colon."""
        lines = [f"{line}\n" for line in self._lines[node.lineno - 1 :]]
        depth = 0
        for token in tokenize.generate_tokens(iter(lines).__next__):
            if token.type != tokenize.OP:
                continue
            depth += (token.string in "([{") - (token.string in ")]}")
            if token.string == ":" and depth == 0:
                row, column = token.end
                return "".join(lines[: row - 1]) + lines[row - 1][:column]
        raise AssertionError("a definition has a colon")

    def _segment(self, node: ast.AST) -> str:
        return ast.get_source_segment(self._source, node) or ""


def docstring_of(
    node: ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef,
) -> list[ast.stmt]:
    return node.body[:1] if ast.get_docstring(node) is not None else []
