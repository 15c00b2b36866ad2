def warmest(temperatures):
    top = 0
    for t in temperatures:
        if t > top:
            top = t
    return top
