table = {13: "a", 2: "b", 21: "c"}
before = dict(table)
del table[13]
print(table[21])
table[13] = "a"
print(table, table == before)
