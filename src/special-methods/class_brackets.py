class Box:
    def __getitem__(self, key):
        return "an item"

    def __class_getitem__(cls, key):
        return "a kind of " + cls.__name__


class Meta(type):
    def __getitem__(cls, key):
        return "the metaclass's answer"


class Crate(Box, metaclass=Meta):
    pass


print(Box()[0], Box[0], Crate[0], sep="\n")
