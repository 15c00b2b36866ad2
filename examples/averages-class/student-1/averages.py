def mean(values):
    total = 0
    for value in values:
        total += value
    return total / len(values)


def median(values):
    ordered = sorted(values)
    half = len(ordered) // 2
    if len(ordered) % 2 == 1:
        return ordered[half]
    return mean([ordered[half - 1], ordered[half]])


print(median([float(word) for word in input("Numbers? ").split()]))
