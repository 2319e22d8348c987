import gc

gc.collect()
box = []
box.append((box, "label"))
del box
print(gc.collect())
