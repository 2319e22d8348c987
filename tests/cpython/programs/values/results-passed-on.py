class Text(str):
    pass


class Shown:
    def __init__(self, text):
        self.text = text

    def __repr__(self):
        return Text(self.text)


print(type(ascii(Shown("a"))), type(ascii(Shown("é"))), ascii(Shown("é")))

try:
    list(map(next, [5]))
except TypeError as error:
    print(error)

table = {i: i for i in range(50_000)}
del table[49_999]
print(sum(next(reversed(table)) for _ in range(50_000)))
