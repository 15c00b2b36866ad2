import statistics


def mean(values):
    return sum(values) / len(values)


def median(values):
    return statistics.median(values)
