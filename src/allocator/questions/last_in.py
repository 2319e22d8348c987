a, b, c = float("1.5"), float("2.5"), float("3.5")
names = {id(a): "a", id(b): "b", id(c): "c"}
del a
del c
new = float("4.5")
print(names.get(id(new), "elsewhere"))
