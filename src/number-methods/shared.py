one = 1
for n in (-6, -5, 256, 257):
    print(n, n * one is n * one)
