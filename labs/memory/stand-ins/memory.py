"""The solution's methods name its private dictionary. These find the student's, whatever its name."""


def cards_of(board):
    values = (getattr(board, name, None) for name in dir(board) if name != "__dict__")
    return next(value for value in values if isinstance(value, dict))


class Memory:
    def __init__(self, nfils, ncols):
        """It runs after the student's own, which makes the dictionary."""
        self.nfils = nfils
        self.ncols = ncols

    def __getitem__(self, pos):
        return cards_of(self).get(pos, "*")

    def __setitem__(self, pos, c):
        if c == "*":
            cards_of(self).pop(pos, None)
        else:
            cards_of(self)[pos] = c

    def __len__(self):
        return len(cards_of(self))
