for kind in (set, frozenset):
    a = b = kind({1})
    a |= {2}
    print(a, b, a is b)
