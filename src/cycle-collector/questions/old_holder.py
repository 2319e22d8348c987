import gc

old = []
gc.collect()
old.append([old])
del old
print(gc.collect(0), gc.collect())
