class Data:
    def __del__(self):
        print("freed")


def rows(data):
    try:
        yield 1
    finally:
        print("finally")


waiting = rows(Data())
print("called")
del waiting
