"""Each function adds cases to the check of its name."""


def order(random):
    """The point is on no border, and no area is equal to the one given, which has its own check."""
    lq = [
        (2 * random.randint(-4, 1), 2 * random.randint(-4, 1), 2 * random.randint(1, 6))
        for _ in range(random.randrange(6))
    ]
    area = random.choice([1, 5, 20, 50])
    punt = f"Punt2D({random.choice([-1, 1, 3])}, {random.choice([-1, 1, 3])})"
    yield "from punt2D import Punt2D"
    yield "from quadrat import Quadrat"
    yield "from selec_quadrats import selec_quadrats"
    yield f"itq = (Quadrat(Punt2D(x, y), mida) for x, y, mida in {lq})"
    yield f"[str(v) for v in selec_quadrats(itq, {area}, {punt})]"
