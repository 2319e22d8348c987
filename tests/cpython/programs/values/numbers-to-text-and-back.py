"""Rounding, formatting and reading numbers, where exactness is hardest to keep."""

FLOATS = [0.0, -0.0, 0.5, 1.5, -2.5, 0.125, 0.375, 2.675, 0.995, 9.995, 99.5, 5e-324]
FLOATS += [1e-7, 1 / 3, 2.0**51 + 0.5, 2.0**52, 2.0**53 + 2, 1e18, 1e19, 1e22, -1e-30]
FLOATS += [2.0**50 + 0.25, 2.0**-25, 2.0**-24, 2.0**44 + 2.0**-5, 123456.789]

for x in FLOATS:
    print(x, int(x), round(x), *(round(x, n) for n in (0, 1, 2, 15, 19, 20)))
    print(" ", *(f"{x:.{n}f}" for n in (0, 1, 2, 19, 20)))
    print(" ", f"{x:#.0f} {x:z.1%} {x:+015,.4_f} {x:g} {x:é^9.2f}", "%-8.2f|" % x)

for n in (0, -1, 7, 255, -(2**30), 2**63 - 1, -(2**63), 2**64, True):
    print(f"{n} {n:#X} {n:#o} {n:_b} {n:09,} {n: =8} {n:*<+6d}", "%.4d %#06x" % (n, n))

TEXTS = [
    "7",
    "+7",
    "-0",
    "007",
    " 7",
    "1_0",
    "",
    "-",
    "+-1",
    "٣",
    "1.",
    ".5",
    "1e3",
    ".",
]
TEXTS += ["9223372036854775807", "9223372036854775808", "0" * 30, "inf", "-NaN", "0x1"]
for text in TEXTS:
    for kind in (int, float):
        try:
            print(repr(kind(text)), end=" ")
        except ValueError:
            print("refused", end=" ")
print()
for x in (float("inf"), float("nan")):
    print(f"{x:f} {x:%} {x:#010,.2F}", round(x, 2), abs(-x))
    try:
        round(x)
    except (OverflowError, ValueError) as error:
        print(error)
n, x = 10**5, 2.5
print(
    int(n) is n, float(x) is x, abs(n) is n, abs(x) is x, abs(-(2**30) + 1), int(True)
)
