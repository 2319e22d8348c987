def make():
    readers = []
    for n in range(3):
        readers.append(lambda: n)
    return readers


print([read() for read in make()])
