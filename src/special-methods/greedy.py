class Greedy:
    def __radd__(self, other):
        return "greedy"

    def __iter__(self):
        return iter([2])


class Stack(list):
    pass


for items in [[1], Stack([1])]:
    items += Greedy()
    print(items)
