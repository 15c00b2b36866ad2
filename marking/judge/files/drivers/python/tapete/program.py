"""A source file, compiled whole or, so that one can be skipped, a statement at a time."""

from __future__ import annotations
import __future__

# The ast module only adds helpers to this one, and is slow to import.
import _ast
import sys

from .annotations import soften

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

POSTPONED = __future__.annotations.compiler_flag


class Program:
    def __init__(self, source: bytes, path: str) -> None:
        tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        assert isinstance(tree, _ast.Module)
        self.tree = tree
        self._path = path
        self._flags = POSTPONED if any(map(postpones_annotations, tree.body)) else 0
        self._whole: CodeType | None = None
        self._statements: list[tuple[_ast.stmt, CodeType]] | None = None
        # From 3.14, Python itself evaluates an annotation only when it is asked for.
        if not self._flags and sys.version_info < (3, 14):
            soften(tree.body)

    def whole(self) -> CodeType:
        self._whole = self._whole or self._compiled(self.tree.body)
        return self._whole

    def statements(self) -> list[tuple[_ast.stmt, CodeType]]:
        if self._statements is None:
            # On its own, any string would be taken for the module's docstring.
            body = self.tree.body[:1] + [s for s in self.tree.body[1:] if not is_constant(s)]
            self._statements = [(each, self._compiled([each])) for each in body]
        return self._statements

    def _compiled(self, body: list[_ast.stmt]) -> CodeType:
        tree = _ast.Module(body, [])
        code: CodeType = compile(tree, self._path, "exec", self._flags, dont_inherit=True)
        return code


def postpones_annotations(statement: _ast.stmt) -> bool:
    return (
        isinstance(statement, _ast.ImportFrom)
        and statement.module == "__future__"
        and any(alias.name == "annotations" for alias in statement.names)
    )


def is_constant(statement: _ast.stmt) -> bool:
    return isinstance(statement, _ast.Expr) and isinstance(statement.value, _ast.Constant)
