def any_length(random):
    """median works on a list of any length."""
    values = [random.randrange(21) / 2 for _ in range(random.randint(1, 6))]
    yield "from averages import median"
    yield f"median({values})"
