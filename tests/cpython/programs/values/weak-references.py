"""What can be referred to weakly, and what a weak reference and a proxy can do."""

import gc
from _weakref import _remove_dead_weakref, getweakrefs, proxy, ref


class Plain:
    def method(self):
        pass


class Slotted:
    __slots__ = ()


class Invited:
    __slots__ = ("__weakref__",)


class Keyed(ref):
    __slots__ = ("key",)

    def __init__(self, obj, callback=None, *, key):
        self.key = key


async def coroutine():
    pass


async def async_generator():
    yield


def closed(obj):
    obj.close()
    return obj


def subclass(base):
    return type("Sub", (base,), {})()


def show(source):
    try:
        print(source, "->", eval(source))
    except Exception as error:
        print(source, "->", type(error).__name__, error)


for source in """
    Plain() Slotted() Invited() Plain int object show (lambda:0) Plain().method len [].append
    (x*x)for(x)in() closed(coroutine()) async_generator() show.__code__ gc {1} frozenset([1])
    compile('1','f','eval') type(gc)('m') list[int] int|str 1 1.5 'a' b'a' () [] {} None object()
    range(1) property() staticmethod(len) list.append (1).__add__ iter([]) ValueError() ref(Plain)
    subclass(list) subclass(dict) subclass(str) subclass(int) subclass(tuple) subclass(ValueError)
""".split():
    show(f"ref(({source}))() is None")

obj = Plain()
print(obj.__weakref__)
made = [ref(obj, print), proxy(obj), Keyed(obj, key=1), ref(obj), proxy(obj, print)]
print([[m is w for m in made].index(True) for w in getweakrefs(obj)])
print(obj.__weakref__ is ref(obj, None), proxy(obj) is made[1], made[2].key)
print(made[0] == made[3], hash(made[3]) == hash(obj), ref[int])
print(repr(ref(Plain)).split()[3:5], repr(ref(Plain)).split()[-1])
weak, unhashed, stand_in = made[3], made[2], made[1]
del made, obj
table = {1: weak, 2: ref(Plain), 3: 3}


class Number(float):
    pass


class Items(list):
    pass


number, items = Number(6), Items([1, 2])
n, xs = proxy(number), proxy(items)
xs[0] = 5
xs.colour = "red"
for source in """
    hash(weak)==hash(weak) hash(unhashed) weak==unhashed weak==weak weak<weak repr(weak)[-5:]
    stand_in.x bool(stand_in) repr(stand_in)[-5:] stand_in==1 ref() ref(Plain,1,2) ref(Plain,x=1)
    weak(1) weak(x=1) proxy() proxy(Plain,x=1) type(xs)() hash(xs) next(xs) bytes(n) n+1 1-n n*n
    -n abs(n) int(n) float(n) n**2 divmod(n,4) n<7 str(n) len(xs) xs[0] (2)in(xs) list(xs) xs+[3]
    list(reversed(xs)) items.colour isinstance(xs,Items) type(xs) callable(xs) type(proxy(Plain))
    type(proxy(Plain)()) _remove_dead_weakref(table,1) _remove_dead_weakref(table,2) list(table)
    _remove_dead_weakref(table,3) _remove_dead_weakref(table,4) _remove_dead_weakref(1,1)
    setattr(weak,'__callback__',1) getweakrefs(1)
""".split():
    show(source)
