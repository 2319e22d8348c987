# Complex arithmetic keeps the signs of zeros, and recovers infinities.
def t(f, *args):
    try:
        return repr(f(*args))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


inf, nan = float("inf"), float("nan")
numbers = [
    *[complex(*z) for z in [(1, 2), (0, -0.0), (-0.0, 3), (inf, nan), (1e200, -1e200)]],
    complex(-inf, inf),
    2,
    -0.0,
    inf,
]
for a in numbers:
    for b in numbers:
        print(a + b, a - b, a * b, t(lambda: a / b), a == b)

i = complex(0, 1)
for base in i, i * 0, 1 + i, 1e200 + i:
    print([t(pow, base, n) for n in (0, 2, -3, 100, True)])
for z in (-8) ** 0.5, (-8.0) ** (1 / 3), i**i, 2**i, (1 + i) ** 101.5:
    print(f"{z:.10g}")
print(t(pow, -1e300, 1.5), t(pow, i * 0, i), t(pow, i, 1, 1))
print(t(lambda: i // 1), t(lambda: i < i), t(lambda: i + 10**400), t(float, i))
print(abs(3 + 4 * i), t(abs, complex(1.7e308, 1.7e308)), abs(complex(nan, -inf)))
print(-i, +i is i, i.conjugate(), i.real, i.imag, bool(i), bool(i * 0))
print(hash(i), hash(complex(2.5, -1)), hash(complex(7)), {7: "same"}[complex(7)])
print(complex(2**53) == 2**53 + 1, complex(2**53) == 2**53, i != "i")
print(t(setattr, i, "real", 1), i.__getnewargs__())
