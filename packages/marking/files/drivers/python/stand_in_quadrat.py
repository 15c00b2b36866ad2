"""What selec_quadrats and quadratdibuix are judged on when their student's quadrat is at fault."""


class Quadrat:
    def __init__(self, v, m):
        self.vèrtex = v
        self.mida = m

    def __str__(self):
        return f"Quadrat({self.vèrtex}, {self.mida})"

    def té_dins(self, p):
        v = self.vèrtex
        return v.x <= p.x <= v.x + self.mida and v.y <= p.y <= v.y + self.mida

    def copy(self):
        from copy import deepcopy

        return deepcopy(self)
