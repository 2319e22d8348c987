def reader(n):
    return lambda: n


by_call = [reader(n) for n in range(3)]
by_default = [lambda n=n: n for n in range(3)]
print([read() for read in by_call], [read() for read in by_default])
