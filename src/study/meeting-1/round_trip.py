for n in (-6, -5, 256, 257):
    back = n + 1 - 1
    print(n, back == n, back is n)
