class Old:
    def __div__(self, other):
        return "divided"

    def __nonzero__(self):
        return False


print(bool(Old()))
try:
    Old() / 2
except TypeError as error:
    print(error)
