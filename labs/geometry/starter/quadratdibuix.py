"""A square that also says how to draw it.

To check it, run this file (F5), or type in its folder: tapete lab check .
"""

from quadrat import Quadrat


class QuadratDibuix(Quadrat):
    def __init__(self, vrt, md, col, p):
        """A Quadrat that also keeps the tuple (R, G, B) col in color, and the Boolean p in ple."""
        raise NotImplementedError("__init__ is not written yet")

    def color_vàlid(self):
        """True if each of the three components is from 0 to 255, and False if not."""
        raise NotImplementedError("color_vàlid is not written yet")


if __name__ == "__main__":
    import doctest

    if not doctest.testfile("quadratdibuix.txt", encoding="utf-8", optionflags=doctest.FAIL_FAST).failed:
        print("All the examples passed.")
