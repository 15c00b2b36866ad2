"""Gives each annotation its real value or, if it names what is not there, its text."""

from __future__ import annotations
import __future__

import _ast
import builtins
import sys

# A built-in that no code can name, except the calls that stand in place of the annotations.
EVALUATE = "<annotation>"
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")

_annotations: list[_ast.expr] = []


def soften(statements: list[_ast.stmt]) -> None:
    for node in statements:
        if isinstance(node, _ast.AnnAssign):
            node.annotation = call_for(node.annotation)
        elif isinstance(node, (_ast.FunctionDef, _ast.AsyncFunctionDef)):
            node.returns = node.returns and call_for(node.returns)
            args = node.args
            for each in [*args.posonlyargs, *args.args, *args.kwonlyargs, args.vararg, args.kwarg]:
                if each and each.annotation and not isinstance(each.annotation, _ast.Starred):
                    each.annotation = call_for(each.annotation)
        for block in BLOCKS:
            soften(getattr(node, block, []))


def call_for(annotation: _ast.expr) -> _ast.expr:
    _annotations.append(annotation)
    name = _ast.Name(EVALUATE, _ast.Load(), lineno=annotation.lineno, col_offset=0)
    index = _ast.Constant(len(_annotations) - 1, lineno=annotation.lineno, col_offset=0)
    return _ast.Call(name, [index], [], lineno=annotation.lineno, col_offset=0)


def evaluate(index: int) -> object:
    node, frame = _annotations[index], sys._getframe(1)
    try:
        code = compile(_ast.Expression(node), EVALUATE, "eval", dont_inherit=True)
        return eval(code, frame.f_globals, frame.f_locals)
    except Exception:
        return text_of(node)


def text_of(annotation: _ast.expr) -> str:
    """Python writes an annotation out when it is told to postpone it."""
    target = _ast.Name("x", _ast.Store(), lineno=1, col_offset=0)
    tree = _ast.Module([_ast.AnnAssign(target, annotation, None, 1, lineno=1, col_offset=0)], [])
    names: dict[str, dict[str, str]] = {}
    exec(compile(tree, EVALUATE, "exec", __future__.annotations.compiler_flag), names)
    return names["__annotations__"]["x"]


setattr(builtins, EVALUATE, evaluate)
