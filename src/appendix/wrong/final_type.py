try:

    class Flag(bool):
        pass
except TypeError as error:
    print("TypeError:", error)


class Flag(int):
    pass


print(Flag(1) + 1)
