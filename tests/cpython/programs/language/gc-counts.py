# What gc.collect() says it found.
import gc


class N:
    pass


gc.collect()
a = N()
a.me = a
del a
print(gc.collect())
a = N()
b = N()
a.o = b
b.o = a
del a, b
print(gc.collect())
a = []
a.append(a)
del a
print(gc.collect())
a = N()
a.m = a.__init__
del a
print(gc.collect())
a = {}
a[1] = (a, [])
del a
print(gc.collect())
