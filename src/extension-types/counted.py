import gc
import sys

from handmade import Amount

gc.collect()
before = sys.getrefcount(Amount)
loop = Amount(1, "kg")
print(gc.get_referents(loop))

loop.unit = loop
del loop
print(sys.getrefcount(Amount) - before)
gc.collect()
print(sys.getrefcount(Amount) - before)
