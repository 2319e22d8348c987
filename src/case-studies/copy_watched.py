import copy


class Wrapper:
    def __init__(self, target):
        print("__init__")
        self.target = target

    def __getattr__(self, name):
        print("asked for", name, "with", vars(self))
        raise AttributeError(name)


word = Wrapper("hello")
twin = copy.copy(word)
print(vars(twin))
