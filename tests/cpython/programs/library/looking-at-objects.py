import functools
import inspect
import types


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



def plain(a, /, b: int = 2, *rest, c, **more) -> str:
    """Does little.

    Really.
    """


class Loud:
    __slots__ = ("slot",)

    def __init__(self, size, colour="red"): ...

    @property
    def noisy(self):
        raise RuntimeError

    @classmethod
    def make(cls, n): ...

    def __call__(self, x): ...


async def waiting(): ...


for target in plain, Loud, Loud.make, Loud(1), functools.partial(plain, 1, c=3):
    print(inspect.signature(target))
print(inspect.signature(functools.wraps(plain)(lambda: 0)).bind(1, 2, 3, c=4))
attempt(lambda: inspect.signature(plain).bind(1))
for name in "noisy", "make", "slot":
    print(type(inspect.getattr_static(Loud(1), name)).__name__)
attempt(lambda: inspect.getattr_static(Loud, "absent"))
print(inspect.getdoc(plain), inspect.getfullargspec(plain), inspect.getmro(Loud))
print(inspect.iscoroutinefunction(waiting), inspect.isdatadescriptor(Loud.noisy))
print([name for name, _ in inspect.getmembers(Loud, inspect.isfunction)])
print(inspect.getgeneratorstate(x for x in ()), inspect.ismethod(types.MethodType(plain, 1)))
print(types.new_class("Made", (list[int],)).__orig_bases__, types.SimpleNamespace(a=1))
