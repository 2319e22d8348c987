class Loose:
    def __len__(self):
        return True

    def __bool__(self):
        return 1


for operation in len, bool:
    try:
        print(operation(Loose()))
    except TypeError:
        print("TypeError")
