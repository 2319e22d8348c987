# Results are rounded where the last digit is the C library's to choose.
import math


def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


def rounded(f, *args):
    try:
        return f"{f(*args):.12g}"
    except Exception as error:
        return f"{type(error).__name__}: {error}"


inf, nan = math.inf, math.nan
names = """acos acosh asin asinh atan atanh cbrt cos cosh degrees erf erfc exp exp2 expm1
fabs gamma lgamma log log10 log1p log2 radians sin sinh sqrt tan tanh ulp""".split()
for name in names:
    f = getattr(math, name)
    print(name, [rounded(f, x) for x in (0.25, -2.5, -1, 0.0, 800, -inf, nan)])
for f in math.atan2, math.copysign, math.fmod, math.pow, math.remainder, math.log:
    print([rounded(f, *xs) for xs in [(7, -2), (0, -1), (-1, 0.5), (inf, 1), (9, 1e9)]])
print(rounded(math.log, 10**400), math.log2(2**5000), rounded(math.log, 2, 1))

print(math.fsum([0.1] * 10), math.fsum([1e100, 1, -1e100]), math.fsum([1, 2**-53, 1e-40]))
print(math.sumprod([0.1] * 10, [1] * 10), math.sumprod([2**70, 0.5], [2, 3]))
print(math.hypot(3, 4, 12), math.hypot(1e-320, 1e-320), math.hypot(), math.hypot(nan, inf))
print(math.dist((0, 0), [1, 1]), math.prod([2, 2.5], start=3), math.fma(0.1, 10, -1))
print(math.frexp(12), math.modf(-1.5), math.ldexp(3, -1075), math.isclose(1, 1 + 1e-10))
print(math.nextafter(0, -1), math.nextafter(1, 2, steps=3), math.nextafter(-5e-324, 1))
print(math.gcd(), math.gcd(-12, 18, 2**80), math.lcm(4, -6), math.isqrt(10**40 - 1))
print(math.factorial(25), math.comb(70, 35), math.perm(9, 3), math.comb(2, 3))


class Custom:
    def __floor__(self):
        return "floor"

    def __float__(self):
        return 2.5


print(math.floor(Custom()), math.ceil(Custom()), math.floor(-1e20), math.trunc(-2.5))
t(math.trunc, Custom())
t(math.floor, inf)
t(math.sqrt, "4")
t(math.sqrt)
t(math.pow, 1)
t(math.factorial, -1)
t(math.factorial, 2.0)
t(math.comb, 1, -1)
t(math.fsum, [inf, -inf])
t(math.fsum, [1e308, 1e308])
t(math.sumprod, [1], [])
t(math.dist, [1], [])
t(math.ldexp, 1, 5000)
t(math.isclose, 1, 2, 3)
