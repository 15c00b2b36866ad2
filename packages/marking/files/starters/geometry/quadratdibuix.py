"""A square that also says how to draw it.

Check it with: python3 -X utf8 -m doctest quadratdibuix.txt
          or:  tapete lab check geometry
"""

from quadrat import Quadrat


class QuadratDibuix(Quadrat):
    def __init__(self, vrt, md, col, p):
        """A Quadrat that also keeps the tuple (R, G, B) col in color, and the Boolean p in ple."""
        raise NotImplementedError("__init__ is not written yet")

    def color_vàlid(self):
        """True if each of the three components is from 0 to 255, and False if not."""
        raise NotImplementedError("color_vàlid is not written yet")
