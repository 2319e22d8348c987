import abc
import collections.abc as kinds
import gc
import numbers
import weakref


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self): ...

    @property
    @abc.abstractmethod
    def name(self): ...

    @classmethod
    @abc.abstractmethod
    def unit(cls): ...


class Square(Shape):
    def area(self):
        return 1


class Stranger:
    pass


attempt(Square)
print(sorted(Square.__abstractmethods__), list(vars(Square))[-2:])
print(isinstance(Stranger(), Shape))
token = abc.get_cache_token()
Square.register(Stranger)
print(isinstance(Stranger(), Shape), abc.get_cache_token() - token)
attempt(lambda: Square.register(Shape))
attempt(lambda: Shape.register(3))
attempt(lambda: issubclass(3, Shape))
watch = weakref.ref(Stranger)
del Stranger
gc.collect()
print(watch())

for value in [], (), "", b"", {}, set(), range(1), iter([]), {}.keys(), len, 1.5:
    print([name for name in kinds.__all__[:24] if isinstance(value, getattr(kinds, name))])
print(isinstance(True, numbers.Integral), isinstance(1j, numbers.Real))


class Squares(kinds.Sequence):
    def __len__(self):
        return 3

    def __getitem__(self, i):
        return [0, 1, 4][i]


class Table:
    def get(self, key, default):
        return key * 2

    def __len__(self):
        return 1


kinds.Mapping.register(Table)
print(list(reversed(Squares())), Squares().index(4), kinds.Callable[[int], str])
for value in Squares(), Table():
    match value:
        case [first, *rest]:
            print(first, rest)
        case {"a": found}:
            print(found)
