pair = ([], [])
try:
    pair[0] += [1]
except TypeError as error:
    print("TypeError:", error)

pair[1].extend([2])
print(pair)
