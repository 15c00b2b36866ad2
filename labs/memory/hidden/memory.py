"""Each function adds cases to the check of its name. Every position is on the board."""


def _board(random):
    """Starts a case, and returns the board's rows and columns, and its positions in any order."""
    nfils, ncols = random.randint(1, 4), random.randint(2, 5)
    yield "from memory import Memory"
    yield f"m = Memory({nfils}, {ncols})"
    positions = [(f, c) for f in range(nfils) for c in range(ncols)]
    return nfils, ncols, random.sample(positions, k=nfils * ncols)


def _rows(nfils, ncols):
    return f"[''.join(m[f, c] for c in range({ncols})) for f in range({nfils})]"


def set(random):
    nfils, ncols, positions = yield from _board(random)
    for f, c in random.choices(positions[:3], k=random.randint(1, 4)):
        yield f"m[{f}, {c}] = {random.choice('AZk7*')!r}"
    yield _rows(nfils, ncols)


def len(random):
    _, _, positions = yield from _board(random)
    for f, c in random.choices(positions[:4], k=random.randint(1, 5)):
        yield f"m[{f}, {c}] = {random.choice('AZk7*')!r}"
    yield "len(m)"


def omplir(random):
    nfils, ncols, _ = yield from _board(random)
    for _ in range(random.randint(1, 2)):
        row = "".join(random.choices("AZk7*", k=ncols))
        yield f"_ = m.omplir({row!r}, {random.randrange(nfils)})"
    yield _rows(nfils, ncols)


def capgira(random):
    nfils, ncols, positions = yield from _board(random)
    cards = random.sample("AZk7", k=2)
    for f, c in positions[:3]:
        yield f"m[{f}, {c}] = {random.choice(cards)!r}"
    yield f"_ = m.capgira({positions[0]}, {positions[1]})"
    yield _rows(nfils, ncols)
