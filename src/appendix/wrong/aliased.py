def add_one(items):
    items.append(1)


first = []
second, copied = first, first.copy()
add_one(second)
print(first, second, copied)
