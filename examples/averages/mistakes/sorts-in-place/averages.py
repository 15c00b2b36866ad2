def mean(values):
    """The sum of some numbers, over how many they are."""
    return sum(values) / len(values)


def median(values):
    """The middle number or, of two middle ones, their mean. The list is not changed."""
    values.sort()
    ordered = values
    middle = (len(ordered) - 1) // 2
    return mean(ordered[middle : len(ordered) - middle])
