def initials(name):
    """The first letter of each word, as a capital."""
    raise NotImplementedError("initials is not written yet")
