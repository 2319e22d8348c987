# How often each operand is asked for its truth.
class B:
    def __init__(s, n, v):
        s.n, s.v = n, v

    def __bool__(s):
        print("bool", s.n)
        return s.v

    def __lt__(s, o):
        return s


T, F = B("T", True), B("F", False)
(F and T) or T
print()
(T or F) and F
print()
not (F and T)
print()
x = (T or F) or F
print()
if (T or F) if T else F:
    print()
x = 1 if not (F < T < T) else 2
print()
x = (F < T < T) or 1
print()
while F or F:
    pass
assert T or F
[1 for _ in "a" if T and F]
x = (F and T) and T
print()
x = T and (F and T) or T
