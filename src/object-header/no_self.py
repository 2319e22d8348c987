class Int:
    def add(other):
        pass


try:
    Int().add(Int())
except TypeError as error:
    print(error)
