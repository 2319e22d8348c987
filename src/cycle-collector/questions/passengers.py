import gc

gc.collect()
kept = []
loop = [kept, []]
loop.append(loop)
del loop
print(gc.collect())
