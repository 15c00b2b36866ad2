"""A lazy selection of squares.

Check it with: python3 -X utf8 -m doctest test-selec_quadrats.txt
          or:  tapete lab check geometry
"""


def selec_quadrats(itq, area, punt):
    """An iterator over str(q.vèrtex), for each square q of the iterator itq that is
    larger than area and contains punt. It may keep the squares in no list or the like.
    """
    raise NotImplementedError("selec_quadrats is not written yet")
