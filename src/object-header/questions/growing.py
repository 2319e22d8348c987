items = []
address = id(items)
items.extend([None] * 1000)
print(id(items) == address, type(items).__itemsize__)
