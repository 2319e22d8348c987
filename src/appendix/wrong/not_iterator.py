names = ["Ada", "Alan"]
try:
    next(names)
except TypeError as error:
    print("TypeError:", error)

print(next(iter(names)))
