visited = {}
try:
    visited[[1, 2]] = True
except TypeError as error:
    print("TypeError:", error)

visited[(1, 2)] = True
print(visited)
