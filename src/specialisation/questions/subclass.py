class Loud(int):
    def __radd__(self, other):
        return "loud"


def add(a, b):
    return a + b


for i in range(10):
    add(i, i)
print(add(1, Loud(2)), add(1, 2))
