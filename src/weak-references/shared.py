import weakref


class Dog:
    pass


rex = Dog()
print(rex.__weakref__)
older = weakref.ref(rex, print)
plain = weakref.ref(rex)
newer = weakref.ref(rex, print)
again = weakref.ref(rex)

names = {id(older): "older", id(plain): "plain", id(newer): "newer"}
print([names[id(weak)] for weak in weakref.getweakrefs(rex)])
print(again is plain, rex.__weakref__ is plain)
del older, newer
print(weakref.getweakrefcount(rex))
