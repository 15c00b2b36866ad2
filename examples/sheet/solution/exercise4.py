def warmest(temperatures):
    """The highest number of a list that is not empty."""
    highest = temperatures[0]
    for temperature in temperatures:
        if temperature > highest:
            highest = temperature
    return highest
