"""Calls that have been sped up go on giving the same answers as things change under them."""

import sys


def attempt(action):
    try:
        return action()
    except Exception as error:
        return type(error).__name__, str(error)


def changes(action, *steps):
    for step in steps:
        step()
        print({repr(attempt(action)) for _ in range(70)})


class Base:
    def cost(self):
        return 1


class Other:
    def cost(self):
        return 10


class Child(Base):
    def cost(self):
        return super().cost() + 1


child = Child()
changes(
    lambda: child.cost(),
    int,
    lambda: setattr(Base, "cost", lambda self: 5),
    lambda: setattr(Base, "cost", staticmethod(lambda: 7)),
    lambda: setattr(Child, "__bases__", (Other,)),
    lambda: delattr(Other, "cost"),
)


class Gauge:
    broken = False

    @property
    def level(self):
        if self.broken:
            raise AttributeError("no reading")
        return 3


gauge = Gauge()
changes(
    lambda: gauge.level,
    int,
    lambda: setattr(Gauge, "broken", True),
    lambda: setattr(Gauge, "level", property(lambda self, extra=4: extra)),
    lambda: setattr(Gauge, "level", property(lambda: 0)),
)


class Made:
    def __init__(self, value):
        self.value = value


changes(
    lambda: Made(2).value,
    int,
    lambda: setattr(Made.__init__, "__code__", (lambda self, value: value).__code__),
    lambda: setattr(Made, "__init__", lambda self, value: 1 / 0),
    lambda: setattr(Made, "__init__", lambda self, value: (yield)),
    lambda: setattr(Made, "__new__", lambda cls, value: gauge),
)


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        deaths.append(self.name)


class Taker:
    def __init__(self, first, second, fails):
        deaths.append("init")
        return fails


deaths = []
for turn in range(6):
    attempt(lambda: Taker(Noisy("a"), Noisy("b"), turn % 2 or None))
print(deaths)


def sometimes_kept(n):
    doubled = n * 2
    return sys._getframe() if n % 25 == 0 else None


kept = [frame for n in range(100) if (frame := sometimes_kept(n))]
print([dict(frame.f_locals) for frame in kept])


def sometimes_bound(n):
    if n % 40:
        value = n
    return value + 1


print([n for n in range(100) if isinstance(attempt(lambda: sometimes_bound(n)), tuple)])


def replaces_itself():
    replaces_itself.__code__ = eval("lambda: replaces_itself.__name__").__code__


print([replaces_itself() for _ in range(4)])
print(attempt(lambda: exec("\ufeff1"))[0])
