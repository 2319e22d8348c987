for a, b in [(7, 2), (-7, 2), (7, -2), (1, 0.1)]:
    print(a, b, a / b, a // b, a % b)
