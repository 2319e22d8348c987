first = float("1.5")
address = id(first)
del first
second = float("2.5")
print(id(second) == address)
