class Agreeable:
    def __eq__(self, other):
        return True


class Celsius(int):
    pass


missing = [].sort()
print((1 < 2) is True, missing is None, type(1) is int)
print(Agreeable() == missing, Agreeable() is missing)
print(type(Celsius(20)) is int, isinstance(Celsius(20), int))
