class Data:
    def __del__(self):
        print("freed")


def attempt():
    try:
        1 / 0
    except ZeroDivisionError as e:
        return e


def main():
    data = Data()
    return attempt()


saved = main()
print("returned")
del saved
print("done")
