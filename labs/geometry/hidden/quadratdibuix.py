"""Each function adds cases to the check of its name."""


def _level_of(random, component):
    """The other two components are valid, and not at a limit."""
    color = [random.randint(1, 254) for _ in range(3)]
    color[component] = random.randint(-100, 400)
    yield "from punt2D import Punt2D"
    yield "from quadratdibuix import QuadratDibuix"
    yield f"q = QuadratDibuix(Punt2D(0, 0), 1, {tuple(color)}, {random.choice([True, False])})"
    yield "bool(q.color_vàlid())"


def red(random):
    yield from _level_of(random, 0)


def green(random):
    yield from _level_of(random, 1)


def blue(random):
    yield from _level_of(random, 2)
