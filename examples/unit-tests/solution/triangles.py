def kind(a, b, c):
    """Whether three sides make an equilateral, an isosceles or a scalene triangle."""
    if 2 * max(a, b, c) >= a + b + c:
        raise ValueError("these sides make no triangle")
    return ["equilateral", "isosceles", "scalene"][len({a, b, c}) - 1]
