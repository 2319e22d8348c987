try:

    class Both(list, dict):
        pass
except TypeError as error:
    print("TypeError:", error)


class Both(list):
    def __init__(self):
        self.index_of = {}


print(Both(), Both().index_of)
