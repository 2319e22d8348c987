import copy


class Wrapper:
    def __init__(self, target):
        self.target = target

    def __getattr__(self, name):
        if name == "target" or name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.target, name)


word = Wrapper("hello")
print(copy.copy(word).upper(), copy.deepcopy(word).upper())
