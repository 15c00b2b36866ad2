"""Lets the solution's code work on a student's object, whatever the student named its fields.

In that code, each member that the tests do not mention goes through a table. A field leads to the
student's field that starts out the same or, among several, that the same methods use. Anything else
is the solution's own, under a name that no student can have.
"""

from __future__ import annotations

import ast
from functools import partial
from types import FunctionType

from .hints import Callable, Container, Method
from .outline import members_in

FIELDS = "<fields>"
OURS = "<lab>"


class Rewriter(ast.NodeTransformer):
    """Turns `bag.items` into `<fields>[bag, "items"]`, which can be read and set alike."""

    def __init__(self, unmentioned: Container[str]) -> None:
        self._unmentioned = unmentioned
        self._owner = ""
        # Those of each class, as Python stores them.
        self.members: dict[str, set[str]] = {}

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        outer, self._owner = self._owner, node.name
        names = members_in(list(ast.walk(node)))
        self.members[node.name] = {self._stored(n) for n in names if n in self._unmentioned}
        self.generic_visit(node)
        self._owner = outer
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr not in self._unmentioned:
            return node
        key = ast.Tuple([node.value, ast.Constant(self._stored(node.attr))], ast.Load())
        index = ast.Index(key)  # type: ignore[attr-defined, call-arg, unused-ignore]
        return ast.copy_location(ast.Subscript(ast.Name(FIELDS, ast.Load()), index, node.ctx), node)

    def _stored(self, name: str) -> str:
        return f"_{self._owner.lstrip('_')}{name}" if self._owner and name[:2] == "__" else name


class Fields:
    def __init__(self) -> None:
        self._names: dict[type, dict[str, str]] = {}

    def __getitem__(self, key: tuple[object, str]) -> object:
        return getattr(key[0], self._name_of(*key))

    def __setitem__(self, key: tuple[object, str], value: object) -> None:
        setattr(key[0], self._name_of(*key), value)

    def adopt(self, theirs: type, ours: type, members: set[str]) -> None:
        """Its fields are paired when the first object of the student's class is made."""
        self._names[theirs] = {name: OURS + name for name in members}
        their_users, our_users = users_in(theirs), users_in(ours)

        def gap(our_field: str, their_field: str) -> int:
            return len(their_users.get(their_field, set()) ^ our_users.get(our_field, set()))

        for name in members & vars(ours).keys():
            point_super_at(theirs, vars(ours)[name])
            setattr(theirs, OURS + name, vars(ours)[name])
        their_init: Method = theirs.__init__  # type: ignore[misc]
        is_first = True

        def init(made: object, *args: object, **keywords: object) -> None:
            nonlocal is_first
            try:
                their_init(made, *args, **keywords)
            finally:
                if is_first:
                    is_first = False
                    self._pair(theirs, made, fields_set_by(ours, theirs, args, keywords), gap)

        if members and their_init is not object.__init__ and "__init__" in vars(ours):
            theirs.__init__ = init  # type: ignore[misc]

    def _name_of(self, target: object, name: str) -> str:
        kinds = reversed((target if isinstance(target, type) else type(target)).__mro__)
        return next((self._names[k][name] for k in kinds if name in self._names.get(k, ())), name)

    def _pair(
        self, theirs: type, made: object, ours: dict[str, object], gap: Callable[[str, str], int]
    ) -> None:
        names = self._names[theirs]
        ours = {name.replace(OURS, ""): value for name, value in ours.items()}
        # The fields that the tests mention, and those of a base class, have their names already.
        taken = (ours.keys() - names.keys()).union(*map(dict.values, self._names.values()))
        left = {n: value for n, value in getattr(made, "__dict__", {}).items() if n not in taken}
        for look_of in (repr, type):
            for name in [n for n in ours if names.get(n) == OURS + n]:
                alike = [each for each in left if look_of(left[each]) == look_of(ours[name])]
                if alike:
                    names[name] = min(alike, key=partial(gap, name))
                    del left[names[name]]


def users_in(kind: type) -> dict[str, set[str]]:
    """The methods of a class that use each name. In the lab's code, a field's is a constant."""
    users: dict[str, set[str]] = {}
    for method, value in vars(kind).items():
        code = getattr(getattr(value, "fget", value), "__code__", None)
        for name in [*code.co_names, *code.co_consts] if code else []:
            users.setdefault(name, set()).add(method)
    return users


def fields_set_by(
    ours: type, theirs: type, args: tuple[object, ...], keywords: dict[str, object]
) -> dict[str, object]:
    """What the solution's __init__ sets on a blank object of the student's class."""
    blank: object = None
    try:
        blank = theirs.__new__(theirs)  # type: ignore[call-overload]
        point_super_at(theirs, vars(ours)["__init__"])
        vars(ours)["__init__"](blank, *args, **keywords)
    except Exception:
        pass
    return getattr(blank, "__dict__", {})


def point_super_at(owner: type, method: object) -> None:
    """super() with no arguments finds its class in a cell of the method."""
    if isinstance(method, FunctionType) and method.__closure__:
        for name, cell in zip(method.__code__.co_freevars, method.__closure__):
            if name == "__class__":
                cell.cell_contents = owner
