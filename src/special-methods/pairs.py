class Pairs:
    def __init__(self, items):
        self.items = iter(items)

    def __iter__(self):
        return self

    def __next__(self):
        return next(self.items), next(self.items)


print(list(Pairs([1, 2, 3, 4, 5])))
