class Memory:
    def __init__(self, nfils, ncols):
        self.nfils = nfils
        self.ncols = ncols
        self.__cartes = {}

    def __getitem__(self, pos):
        return self.__cartes.get(pos, '*')

    def __setitem__(self, pos, c):
        if c == '*':
            self.__cartes.pop(pos, None)
        else:
            self.__cartes[pos] = c

    def __len__(self):
        return len(self.__cartes)

    def omplir(self, s, i):
        for j in range(self.ncols):
            self[i, j] = s[j]

    def capgira(self, p, q):
        if self[p] == self[q]:
            self[p] = '*'
            self[q] = '*'
