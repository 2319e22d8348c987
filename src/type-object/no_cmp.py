class Old:
    def __cmp__(self, other):
        return 0


print(Old() == Old())
