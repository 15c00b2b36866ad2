"""A source file, compiled one top-level statement at a time so that one can be skipped."""

from __future__ import annotations
import __future__

# The ast module only adds helpers to this one, and is slow to import.
import _ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

# An annotation is never evaluated, so one that names what is not there costs nothing.
FLAGS = __future__.annotations.compiler_flag


class Program:
    def __init__(self, source: bytes, path: str) -> None:
        tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        assert isinstance(tree, _ast.Module)
        self.tree = tree
        self.statements: list[tuple[_ast.stmt, CodeType]] = [
            (each, compile(_ast.Module([each], []), path, "exec", FLAGS, dont_inherit=True))
            for each in tree.body
        ]
