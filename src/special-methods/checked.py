class Odd:
    def __len__(self):
        return -1


print(Odd().__len__())
for operation in [len, bool]:
    try:
        operation(Odd())
    except ValueError as error:
        print(error)
