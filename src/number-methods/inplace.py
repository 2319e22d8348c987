for start, extra in [({"x": 1}, {"y": 2}), (1, 2)]:
    a = b = start
    a |= extra
    print(a, b, a is b)
