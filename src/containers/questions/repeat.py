class Twice:
    def __index__(self):
        return 2

    def __rmul__(self, other):
        return "scaled"


print([0] * Twice(), Twice() * [0])
