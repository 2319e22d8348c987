"""Each operator, on integers either side of every size at which the method changes."""

import math
import operator

SIZES = [0, 1, 29, 30, 31, 34, 35, 60, 63, 64, 90, 120, 121, 127, 128, 360, 361, 500]
NUMBERS = [
    sign * n
    for bits in SIZES
    for n in (2**bits - 1, 2**bits, 3 ** (bits * 5 // 8))
    for sign in (1, -1)
]


def digest(results):
    total = 0
    for result in results:
        total = hash((total, result, len(repr(result))))
    return total


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except (ArithmeticError, ValueError) as error:
        return len(str(error))


for name in "add sub mul floordiv mod and_ or_ xor iadd".split():
    apply = getattr(operator, name)
    print(name, digest(attempt(apply, a, b) for a in NUMBERS for b in NUMBERS[::5]))
for apply in (divmod, math.gcd, max):
    results = (attempt(apply, a, b) for a in NUMBERS for b in NUMBERS[::5])
    print(apply.__name__, digest(results))
for apply in (operator.lshift, operator.rshift):
    results = (attempt(apply, a, n) for a in NUMBERS for n in [-1, *SIZES])
    print(apply.__name__, digest(results))

print(digest(a**n for a in NUMBERS for n in (0, 1, 2, 3, 4)), (-2) ** 127, 2**127)
moduli = [1, -7, 0, 97, 2**64 - 1, 2**64]
print(
    digest(
        attempt(pow, a, n, m)
        for a in NUMBERS[::3]
        for n in (0, 77, 2**64 - 1)
        for m in moduli
    )
)
print(math.gcd(6**300 * 7**200, 10**250 * 11**150) == 2**250, math.gcd(-(2**63), 0))
print([math.comb(n, n // 2) for n in (0, 1, 61, 62, 66, 67, 68)], math.comb(3, 4))
print(digest(math.factorial(n) for n in range(140)), math.perm(2**64 - 1, 3))
print([math.isqrt(n) for n in (0, 3, 4, 2**63 - 1, 2**63)])

big = 2**200
print(big - big is int("0"), big // big is int("1"), big + 0 is big, True + big - big)
print(sum([2**62, 2**62, True, -1]), sum([1, 2**63, 0.1, 0.2]), sum([0.1] * 10, 1))
print(sum([1e100, 1, -1e100]), sum([1, 2.5, 2**60, 1j]), sum([], 7), sum([], -0.0))
