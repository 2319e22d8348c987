class Odd:
    def __repr__(self):
        return 42


try:
    repr(Odd())
except TypeError as error:
    print(error)
print(object.__str__(Odd()))
