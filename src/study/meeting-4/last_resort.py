class Two:
    def __index__(self):
        return 2


class Louder(Two):
    def __rmul__(self, other):
        return "rmul"


print([0] * Two(), Two() * [0])
print([0] * Louder(), Louder() * [0])
