class Multiples:
    def __init__(self, step):
        self.step = step

    def __getitem__(self, i):
        return self.step * i


sevens = Multiples(7)
sevens.__getitem__ = lambda i: "patched"
print(sevens[1000], sevens.__getitem__(1000))
print(42 in sevens, bool(sevens))

Multiples.__len__ = lambda self: 0
print(42 in sevens, bool(sevens))
