import gc

rows = [[n] for n in range(1000)]
survivor = rows[-1]
address = id(survivor)
del rows
gc.collect()
print(id(survivor) == address)
survivor.extend(range(1000))
print(id(survivor) == address)
