"""Correct methods to put in place of a student's faulty ones, so that a fault is charged once."""

import os

from stand_in_quadrat import Quadrat

HERE = os.path.dirname(os.path.abspath(__file__))
WHOLE_MODULES = {
    "quadrat": os.path.join(HERE, "stand_in_quadrat.py"),
    "punt2d": os.path.join(HERE, "..", "..", "starters", "geometry", "punt2D.py"),
}


def cards_of(board):
    """The student's dictionary."""
    values = (getattr(board, name, None) for name in dir(board) if not name.endswith("__"))
    return next(value for value in values if isinstance(value, dict))


class Memory:
    def __getitem__(self, pos):
        return cards_of(self).get(pos, "*")

    def __setitem__(self, pos, c):
        cards_of(self)[pos] = c
        if c == "*":
            del cards_of(self)[pos]

    def __len__(self):
        return len(cards_of(self))

    def omplir(self, s, i):
        for column, card in enumerate(s):
            self[i, column] = card

    def capgira(self, p, q):
        if self[p] == self[q]:
            self[p] = self[q] = "*"


def whole(wanted):
    """The paths of the modules that are wanted whole, by name."""
    return {name: path for name, path in WHOLE_MODULES.items() if name in wanted}


def install(module, wanted):
    """Replaces the wanted methods, such as "Memory.__len__", of the class that a module defines."""
    for each in wanted:
        owner, _, name = each.partition(".")
        if name and owner.lower() == module.__name__.lower() and hasattr(module, owner):
            theirs = getattr(module, owner)
            ours = vars(Memory if owner == "Memory" else Quadrat)[name]
            setattr(theirs, name, after(theirs.__init__, ours) if name == "__init__" else ours)


def after(theirs, ours):
    """The student's own __init__ runs first, since their helpers may need what it sets."""

    def both(self, *args):
        try:
            theirs(self, *args)
        except Exception:
            pass
        ours(self, *args)

    return both
