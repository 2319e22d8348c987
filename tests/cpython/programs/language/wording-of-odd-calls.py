# Errors and attributes that show how CPython got there.


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


class Fickle:
    def __iter__(self):
        return self


for use in (lambda: [x for x in Fickle()], lambda: list(Fickle())):
    Fickle.__next__ = lambda self: delattr(Fickle, "__next__")
    attempt(use)


class Row(list):
    pass


bound = Row().append
attempt(lambda: bound(1, 2))
attempt(lambda: Row().append(1, 2))
attempt(lambda: Row().append(*"ab"))


class Hooks:
    def __new__(cls):
        return super().__new__(cls)

    def __init_subclass__(cls):
        pass

    def __repr__(self):
        return 5


print(vars(vars(Hooks)["__new__"]), vars(vars(Hooks)["__init_subclass__"]))
attempt(lambda: str(Hooks()))
attempt(Hooks)
attempt(lambda: Exception.__new__())
attempt(lambda: delattr(Exception(), "__dict__"))


class Asked:
    def __getattr__(self, name):
        print("asked for", name)
        return list


print(dict(Asked()), {**Asked()})


class Stopped:
    def __iter__(self):
        return self

    def __next__(self):
        raise StopIteration(5)


for wrapped in (
    map(str, Stopped()),
    zip(Stopped()),
    enumerate(Stopped()),
    filter(None, Stopped()),
    zip(Stopped(), strict=True),
):
    attempt(lambda: next(wrapped))
    attempt(wrapped.__next__)
    attempt(lambda: type(wrapped).__next__(wrapped))


class Watched(dict):
    def __getattribute__(self, name):
        print("looked up", name)
        return super().__getattribute__(name)


class Digits(str):
    __float__ = None


print(Watched(a=1) | Watched(b=2), "%d" % Digits("12"))
Digits.__format__ = lambda self, spec: self
print(type(f"{Digits():>3}"))
