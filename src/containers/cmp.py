class Old:
    def __cmp__(self, other):
        return 0


print(Old() == Old())
try:
    print(Old() < Old())
except TypeError as error:
    print(error)
