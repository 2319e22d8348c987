import gc

gc.collect()
kept = []
ring = [kept, [], 2.5]
ring.append(ring)
del ring
print(gc.collect())
print(gc.collect())
