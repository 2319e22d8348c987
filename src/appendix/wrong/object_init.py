class Named:
    def __init__(self, name):
        super().__init__(name)


try:
    Named("Rex")
except TypeError as error:
    print("TypeError:", error)

print([cls.__name__ for cls in Named.__mro__])
