#!/usr/bin/env python3.14t
import gc
import sys
import weakref


def bark():
    return 7000


print(sys.getrefcount(bark()))
print(sys.getrefcount(bark) > 10**18)

weak = weakref.ref(bark)
del bark
print(weak() is None)
gc.collect()
print(weak() is None)
