class Row:
    def __index__(self):
        return 2


for value in (Row(), 2.0):
    print(int(value), float(value))
    try:
        print(hex(value))
    except TypeError as error:
        print(error)
