class Multiples:
    def __init__(self, step):
        self.step = step

    def __getitem__(self, i):
        return self.step * i


sevens = Multiples(7)
items = iter(sevens)
print(next(items), next(items), next(items))
print(sevens[-1], sevens[0.5], sevens["ha"])
try:
    len(sevens)
except TypeError as error:
    print(error)
