try:
    list(3)
except TypeError as error:
    print("TypeError:", error)

print(list(range(3)))
