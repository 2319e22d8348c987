pairs = zip("ab", [1, 2])
print(list(pairs), list(pairs))
pairs = list(zip("ab", [1, 2]))
print(list(pairs), list(pairs))
