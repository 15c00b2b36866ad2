"""A point of the plane. This module is complete."""


class Punt2D:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def __repr__(self):
        return f"Punt2D({self.x}, {self.y})"

    def __eq__(self, altre):
        return isinstance(altre, Punt2D) and (self.x, self.y) == (altre.x, altre.y)
