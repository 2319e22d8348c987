table = {3: "c", 1: "a", 2: "b"}
table[3] = "C"
del table[1]
table[1] = "A"
print(list(table))
