class Bag:
    pass


bag = Bag()
bag.__len__ = lambda: 3
print(bag.__len__())
try:
    len(bag)
except TypeError as error:
    print("TypeError:", error)

Bag.__len__ = lambda self: 3
print(len(bag))
