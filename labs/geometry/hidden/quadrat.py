"""Each function adds cases to the check of its name.

No point is on a border, where the statement is silent.
"""


def _square(random):
    x, y, mida = random.randint(-30, 30), random.randint(-30, 30), random.randint(2, 20)
    yield "from punt2D import Punt2D"
    yield "from quadrat import Quadrat"
    yield f"q = Quadrat(Punt2D({x}, {y}), {mida})"
    return x, y, mida


def _past(random, dx, dy):
    """Tries a point inside, and then the same one moved out through a side."""
    x, y, mida = yield from _square(random)
    x, y = x + random.randrange(1, mida), y + random.randrange(1, mida)
    yield f"bool(q.té_dins(Punt2D({x}, {y})))"
    yield f"bool(q.té_dins(Punt2D({x + dx * mida}, {y + dy * mida})))"


def str(random):
    yield from _square(random)
    yield "str(q)"


def left(random):
    yield from _past(random, -1, 0)


def right(random):
    yield from _past(random, 1, 0)


def below(random):
    yield from _past(random, 0, -1)


def above(random):
    yield from _past(random, 0, 1)
