# A class cannot be used while its metaclass is still working out its MRO.
class Plain:
    pass


def become(cls):
    Plain().__class__ = cls


def adopt(cls):
    class Child(Plain):
        pass

    Child.__bases__ = (cls,)


class Early(type):
    def mro(cls):
        if cls.__name__ == "S":
            return type.mro(cls)
        for use in become, adopt, object.__new__, lambda cls: type("S", (cls,), {}):
            try:
                use(cls)
            except TypeError as error:
                print(error)
        return type.mro(cls)


class Unfinished(metaclass=Early):
    pass
