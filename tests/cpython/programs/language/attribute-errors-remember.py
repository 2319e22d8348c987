# An AttributeError knows the name and the object, when it was the search that failed.
class Plain:
    @property
    def broken(self):
        raise AttributeError("my own")

    @property
    def fixed(self):
        return 1


class Slotted:
    __slots__ = ("empty",)


class Own:
    def __getattribute__(self, name):
        try:
            return super().__getattribute__(name)
        except AttributeError as error:
            return error.name


print(Own().missing)
for obj in [Plain(), Slotted(), 1, Plain]:
    for name in ["missing", "broken", "fixed", "empty"]:
        seen = []
        for action, more in [
            (getattr, ()),
            (object.__getattribute__, ()),
            (delattr, ()),
            (object.__delattr__, ()),
            (setattr, (1,)),
        ]:
            if obj is Plain and action is not getattr and name != "missing":
                continue
            try:
                action(obj, name, *more)
            except AttributeError as error:
                seen.append((error.name, error.obj is obj))
            except TypeError:
                seen.append("refused")
        print(type(obj).__name__, name, seen)
