import gc

gc.collect()
young, old = [], []
young.append(young)
old.append(old)

del young
print(gc.collect(0))  # `old` survives this, and moves up.
del old
print(gc.collect(0))
print(gc.collect())
