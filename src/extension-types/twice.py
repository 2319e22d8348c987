import gc
import sys
import weakref

old = __import__("handmade")
del sys.modules["handmade"]
new = __import__("handmade")

print(old.Amount is new.Amount)
try:
    print(old.Amount(1, "kg") + new.Amount(2, "kg"))
except TypeError as error:
    print(error)

watch = weakref.ref(old.Amount)
del old
gc.collect()
print(watch())
