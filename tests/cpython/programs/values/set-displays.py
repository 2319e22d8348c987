# A display of constants is copied from a frozen set, which can change its order.
a, b, c, d = 8, 0, 16, 24
print({8, 0, 16, 24}, {a, b, c, d}, {*[a, b], c, *{d}}, {n for n in (a, b, c, d)})
print({1, 9, 17, 25, 33, 41}, {3, 11}, [n for n in {3, 11, 19}], 11 in {3, 11})
print({1, 1.0, True}, {2.0, 2}, {(1, 2), (2, 1), None} == {None, (2, 1), (1, 2)})
try:
    {a, []}
except TypeError as error:
    print(error)
