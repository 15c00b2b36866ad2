def any_age(random):
    """It is right at every age, 16 and 65 too."""
    yield str(random.choice([15, 16, 64, 65, random.randrange(100)]))
