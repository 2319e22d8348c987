# A complaint about a built-in method's arguments asks the class what it is called.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


class Watching(type):
    def __getattribute__(cls, name):
        if name == "__qualname__":
            print("asked for", name)
            return "Alias"
        return super().__getattribute__(name)


class Rows(list, metaclass=Watching):
    pass


class Table(dict, metaclass=Watching):
    pass


show(lambda: Rows.__init_subclass__(1))
show(lambda: Rows.__subclasshook__())
show(lambda: Rows.__class_getitem__())
show(lambda: Table.fromkeys(keys=1))
show(lambda: Watching("Sub", (Rows,), {}, flag=1))
for name, args, keywords in [("append", (), {}), ("copy", (1,), {}), ("pop", (), {"i": 1}), ("pop", (1, 2), {})]:
    show(lambda: getattr(Rows(), name)(*args, **keywords))
    show(lambda: getattr(list, name)(Rows(), *args, **keywords))
show(lambda: getattr(Rows([1]), "sort")(key=lambda item: [].pop(i=1)))


class Keys:
    def __init__(self, error):
        self.error = error

    def keys(self):
        return ["a"]

    def __getitem__(self, key):
        raise self.error


for error in [KeyError("a"), KeyError(1, 2), AttributeError(), ValueError("mine")]:
    show(lambda: print(**Keys(error)))
    show(lambda: {**Keys(error)})
try:
    10.0**400
except OverflowError as error:
    print(error.args)
show(lambda: OverflowError("(34, 'Numerical result out of range')").args)
stack = [1, 2, 3]
print("%s -> %s" % (stack, stack.pop()))
