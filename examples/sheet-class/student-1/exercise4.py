def warmest(temperatures):
    best = temperatures[0]
    for each in temperatures[1:]:
        if each > best:
            best = each
    return best
