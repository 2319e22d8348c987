"""The library's uses of weak references, and what they add to a collection's total."""

import abc
import collections
import functools
import gc
import re
import sys
import weakref

for obj in [
    collections.deque(),
    collections.OrderedDict(),
    collections.defaultdict(),
    functools.partial(len),
    functools.cache(len),
    re.compile("a"),
    re.match("a", "a"),
    sys.stdout,
]:
    try:
        print(weakref.ref(obj)() is obj)
    except TypeError as error:
        print(error)


class Dog:
    pass


rex = Dog()
rex.friend = rex
tables = [
    weakref.WeakSet([rex]),
    weakref.WeakKeyDictionary({rex: 7}),
    weakref.WeakValueDictionary(rex=rex),
]
print(gc.get_referents(weakref.ref(rex, print)), sys.getsizeof(weakref.ref(rex)))
gc.collect()
del rex
print([len(t) for t in tables], gc.collect(), [len(t) for t in tables])


class Animal(abc.ABC):
    pass


Animal.register(Dog)
print(isinstance(Dog(), Animal), isinstance(1, Animal), weakref.getweakrefcount(Dog))
weak = weakref.ref(Dog)
del Dog
print(gc.collect(), weak())
del Animal
print(gc.collect())
