"""A square with its sides parallel to the axes.

To check it, run this file (F5), or type in its folder: tapete lab check .
"""


class Quadrat:
    def __init__(self, v, m):
        """Keeps the corner v, a Punt2D, in vèrtex, and the side m in mida."""
        raise NotImplementedError("__init__ is not written yet")

    def __str__(self):
        """As in 'Quadrat(Punt2D(3, 4), 5)'."""
        raise NotImplementedError("__str__ is not written yet")

    def té_dins(self, p):
        """True if the point p is inside the square, and False if not."""
        raise NotImplementedError("té_dins is not written yet")

    def copy(self):
        """A square that shares nothing with this one. Use deepcopy, from the module copy."""
        raise NotImplementedError("copy is not written yet")


if __name__ == "__main__":
    import doctest

    if not doctest.testfile("quadrat.txt", encoding="utf-8", optionflags=doctest.FAIL_FAST).failed:
        print("All the examples passed.")
