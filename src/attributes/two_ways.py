items = []
items.append(1)
list.append(items, 2)
print(items, type(list.append).__name__, type(items.append).__name__)
try:
    list.append((), 3)
except TypeError as error:
    print(error)
