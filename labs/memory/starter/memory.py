"""The cards on the table of a memory game.

To check it, run this file (F5), or type in its folder: tapete lab check .
"""


class Memory:
    """A rectangle of cards. A position is a tuple (f, c), and '*' is an empty one."""

    def __init__(self, nfils, ncols):
        """Makes a board with no cards. They will go in one private dictionary."""
        raise NotImplementedError("__init__ is not written yet")

    def __getitem__(self, pos):
        """m[pos] is the card at pos, or '*' if there is none."""
        raise NotImplementedError("__getitem__ is not written yet")

    def __setitem__(self, pos, c):
        """m[pos] = c puts the card c at pos. If c is '*', it removes any card there."""
        raise NotImplementedError("__setitem__ is not written yet")

    def __len__(self):
        """len(m) is the number of cards on the board."""
        raise NotImplementedError("__len__ is not written yet")

    def omplir(self, s, i):
        """Sets row i, from left to right, to the characters of s."""
        raise NotImplementedError("omplir is not written yet")

    def capgira(self, p, q):
        """Turns over the cards at p and q, and removes them if they match."""
        raise NotImplementedError("capgira is not written yet")


if __name__ == "__main__":
    import doctest

    if not doctest.testfile("tests-memory.txt", encoding="utf-8", optionflags=doctest.FAIL_FAST).failed:
        print("All the examples passed.")
