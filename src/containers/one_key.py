table = {}
for key in [1, 1.0, True]:
    table[key] = type(key).__name__
print(table)
