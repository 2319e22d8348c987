import copy


class Wrapper:
    def __init__(self, target):
        self.target = target

    def __getattr__(self, name):
        return getattr(self.target, name)


word = Wrapper("hello")
print(word.upper())
try:
    print(copy.copy(word).upper())
except RecursionError:
    print("RecursionError")
