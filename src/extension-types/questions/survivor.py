import gc
import sys
import weakref

import handmade

salt = handmade.Amount(1, "g")
watch = weakref.ref(handmade)
del handmade, sys.modules["handmade"]
gc.collect()
print(watch() is None)

del salt
print(watch() is None)
gc.collect()
print(watch() is None)
