"""Imports a student's files, whatever the letter case, and without the test code left in them."""

import __future__
import ast
import sys
from importlib.machinery import ModuleSpec

DEFINITIONS = (ast.ClassDef, ast.FunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ANNOTATIONS_FLAG = __future__.annotations.compiler_flag


def holds(statement, kinds):
    return any(isinstance(node, kinds) for node in ast.walk(statement))


def names_in(statement, context):
    return {
        node.id
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, context)
    }


def is_main_guard(statement):
    return isinstance(statement, ast.If) and "__name__" in names_in(statement.test, ast.Load)


def defines(statement):
    is_lambda = isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda)
    return is_lambda or holds(statement, DEFINITIONS)


def extends(statement, defined):
    """Whether it is such as Quadrat.te_dins = Quadrat.té_dins."""
    return isinstance(statement, ast.Assign) and any(
        isinstance(target, ast.Attribute) and getattr(target.value, "id", None) in defined
        for target in statement.targets
    )


def without_test_code(statements, name):
    """After the first definition, keeps only definitions, imports and the values that they use."""
    statements = [each for each in statements if not is_main_guard(each)]
    definitions = [each for each in statements if defines(each)]
    if not definitions:
        return statements
    defined = {getattr(each, "name", None) for each in definitions}
    start = statements.index(definitions[0])
    kept = statements[:start] + [
        each
        for each in statements[start:]
        if each in definitions or holds(each, IMPORTS) or extends(each, defined)
    ]

    while True:
        used = set()
        for each in kept:
            local = names_in(each, ast.Store) if isinstance(each, DEFINITIONS) else set()
            local |= {node.arg for node in ast.walk(each) if isinstance(node, ast.arg)}
            used |= names_in(each, ast.Load) - local
        more = [
            each
            for each in statements
            if each not in kept
            and isinstance(each, (ast.Assign, ast.AnnAssign))
            and any(
                target not in defined and (target in used or target.lower() == name)
                for target in names_in(each, ast.Store)
            )
        ]
        if not more:
            return [each for each in statements if each in kept]
        kept += more


class Modules:
    """A finder and a loader, for the import system."""

    def __init__(self, paths):
        self.paths = paths
        self.files = set(paths.values())
        self.compiled = {}
        self.loaded = {}
        self.aliases = set()
        self.absent = []
        sys.meta_path.insert(0, self)

    def reset(self, mend, replaced):
        for alias in self.aliases:
            sys.modules.pop(alias, None)
        self.loaded = {}
        self.absent = []
        self.mend = mend
        self.replaced = replaced

    def members(self):
        """The names in each module and class, among which to look for a near miss."""
        found = {}
        for name, module in self.loaded.items():
            found[name + ".py"] = list(vars(module))
            for value in list(vars(module).values()):
                if isinstance(value, type) and value.__module__ in self.aliases:
                    code = getattr(vars(value).get("__init__"), "__code__", None)
                    found[value.__name__] = list(vars(value)) + list(getattr(code, "co_names", ()))
        return found

    def find_spec(self, name, path=None, target=None):
        is_ours = name.lower() in self.paths or name.lower() in self.replaced
        # A stray copy.py must not hide the library's.
        if path is None and is_ours and name not in getattr(sys, "stdlib_module_names", ()):
            self.aliases.add(name)
            return ModuleSpec(name, self)
        return None

    def create_module(self, spec):
        return self.loaded.get(spec.name.lower())

    def exec_module(self, module):
        name = module.__name__.lower()
        if name in self.loaded:
            return
        self.loaded[name] = module
        path = self.replaced.get(name) or self.paths[name]
        module.__file__ = path
        has_defined = False
        for statement, code in self.compile(path, name):
            try:
                exec(code, vars(module))
            except ModuleNotFoundError as error:
                # The student may have it installed, and may never use it.
                self.absent.append(error.name)
            except EOFError:
                pass  # It asked for input, which only test code does.
            except BaseException:
                if not has_defined or isinstance(statement, DEFINITIONS):
                    raise
            has_defined = has_defined or defines(statement)
        self.mend(module)

    def compile(self, path, name):
        if path not in self.compiled:
            with open(path, "rb") as file:
                tree = ast.parse(file.read(), path)
            # As a whole first: some errors, and every __future__ import, show only then.
            flags = compile(tree, path, "exec", dont_inherit=True).co_flags & ANNOTATIONS_FLAG
            self.compiled[path] = [
                (each, compile(ast.Module([each], []), path, "exec", flags, dont_inherit=True))
                for each in without_test_code(tree.body, name)
            ]
        return self.compiled[path]
