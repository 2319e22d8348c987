N = 50_000


class Bag:
    pass


bag = Bag()
for n in range(N):
    setattr(bag, f"item{n}", None)
print(len(vars(bag)))
