def warmest(temperatures):
    return max(temperatures)
