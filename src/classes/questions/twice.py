def make():
    class Dog:
        pass

    return Dog


First, Second = make(), make()
print(First is Second, isinstance(First(), Second), repr(First) == repr(Second))
