"""A lazy selection of squares.

To check it, run this file (F5), or type in its folder: tapete lab check .
"""


def selec_quadrats(itq, area, punt):
    """An iterator over str(q.vèrtex), for each square q of the iterator itq that is
    larger than area and contains punt. It may keep the squares in no list or the like.
    """
    raise NotImplementedError("selec_quadrats is not written yet")


if __name__ == "__main__":
    import doctest

    if not doctest.testfile("test-selec_quadrats.txt", encoding="utf-8", optionflags=doctest.FAIL_FAST).failed:
        print("All the examples passed.")
