import sys

for name in "handmade", "with_pyo3":
    old = __import__(name)
    del sys.modules[name]
    new = __import__(name)
    print(old is new, old.Amount is new.Amount)
