def initials(name):
    """The first letter of each word, as a capital."""
    return "".join(word[0].upper() for word in name.split())
