try:
    range(10 / 2)
except TypeError as error:
    print("TypeError:", error)

print(list(range(10 // 2)))
