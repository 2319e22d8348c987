class Even:
    def __new__(cls, n):
        return object.__new__(cls) if n % 2 == 0 else None

    def __init__(self, n):
        print("init", n)


print(type(Even(2)).__name__)
print(Even(3))
try:
    object.__new__(dict)
except TypeError as error:
    print(error)
