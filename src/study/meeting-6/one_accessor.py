class Base:
    size = property(lambda self: "base", lambda self, value: print("stored"))


class Fresh(Base):
    @property
    def size(self):
        return "fresh"


class Copied(Base):
    @Base.size.getter
    def size(self):
        return "copied"


for thing in (Fresh(), Copied(), Base()):
    try:
        thing.size = 1
    except AttributeError:
        print("refused")
    print(thing.size)
