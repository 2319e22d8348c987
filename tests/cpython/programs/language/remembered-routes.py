import gc


def thrice(read):
    print([read() for _ in range(3)])


class Plain(type):
    __getattribute__ = object.__getattribute__
    where = "metaclass"


class Own(metaclass=Plain):
    where = "class"


thrice(lambda: Own.where)


class Stranger:
    pass


class Adopting(type):
    def mro(cls):
        return [cls, Stranger, object]


class Adopted(metaclass=Adopting):
    pass


Stranger.x = 1.5
thrice(lambda: Adopted().x)
Stranger.x = 2.5
thrice(lambda: Adopted().x)


class Root:
    pass


class Middle(Root):
    pass


class Hidden(Middle, metaclass=Adopting):
    pass


try:
    Middle.__bases__ = (Hidden,)
except TypeError as error:
    print(error)

# A deleted dictionary is replaced by a real one, which the collector counts.
gc.collect()
obj = Root()
del obj.__dict__
obj.me = obj
del obj
print(gc.collect())
