items = alias = [1]
items += "ab"
print(alias)
items = items + [2]
print(alias)
