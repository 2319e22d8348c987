class Dog:
    pass


BITS = {"IMMUTABLETYPE": 8, "HEAPTYPE": 9, "BASETYPE": 10, "HAVE_GC": 14}
for kind in int, bool, list, Dog:
    names = [name for name, bit in BITS.items() if kind.__flags__ >> bit & 1]
    print(f"{kind.__name__:5}", *names)
