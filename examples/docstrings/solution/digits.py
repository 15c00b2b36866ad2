def digit_sum(n):
    """The sum of the digits of a natural number.

    >>> digit_sum(2026)
    10
    >>> digit_sum(0)
    0
    """
    return sum(int(digit) for digit in str(n))


def digital_root(n):
    """The one digit that is left by adding the digits again and again.

    >>> digital_root(9875)
    2
    """
    return n if n < 10 else digital_root(digit_sum(n))
