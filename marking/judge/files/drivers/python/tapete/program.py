"""A source file, compiled whole or, so that one can be skipped, a statement at a time."""

from __future__ import annotations
import __future__

# The ast module only adds helpers to this one, and is slow to import.
import _ast
import sys

from .annotations import soften
from .hints import CodeType


class Program:
    def __init__(self, source: bytes, path: str) -> None:
        tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        assert isinstance(tree, _ast.Module)
        self.tree = tree
        self._path = path
        futures = [each for each in tree.body if getattr(each, "module", "") == "__future__"]
        self._flags = compiled(futures, path, 0).co_flags & __future__.annotations.compiler_flag
        self._whole: CodeType | None = None
        self._statements: list[tuple[_ast.stmt, CodeType]] | None = None
        # From 3.14, Python itself evaluates an annotation only when it is asked for.
        if not self._flags and sys.version_info < (3, 14):
            soften(tree.body)

    def whole(self) -> CodeType:
        self._whole = self._whole or compiled(self.tree.body, self._path, self._flags)
        return self._whole

    def statements(self) -> list[tuple[_ast.stmt, CodeType]]:
        if self._statements is None:
            # On its own, any string would be taken for the module's docstring.
            body = self.tree.body[:1] + [s for s in self.tree.body[1:] if not is_constant(s)]
            self._statements = [(each, compiled([each], self._path, self._flags)) for each in body]
        return self._statements


def compiled(body: list[_ast.stmt], path: str, flags: int) -> CodeType:
    code: CodeType = compile(_ast.Module(body, []), path, "exec", flags, dont_inherit=True)
    return code


def is_constant(statement: _ast.stmt) -> bool:
    return isinstance(statement, _ast.Expr) and isinstance(statement.value, _ast.Constant)
