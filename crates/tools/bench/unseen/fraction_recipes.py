"""Scale and blend recipes in exact fractions."""

from fractions import Fraction
from itertools import pairwise

ROUNDS = 11000
AMOUNTS = ["1/2", "3/4", "2", "0.125", "5/3", "7/8", "1.5", "1/6"]


def blend(guests):
    parts = [Fraction(text) * guests / 6 for text in AMOUNTS]
    total = sum(parts)
    shares = sorted(part / total + Fraction(1, guests) for part in parts)
    spread = sum((b - a) ** 2 for a, b in pairwise(shares))
    return (spread + shares[0]).limit_denominator(500)


def main():
    check = 0
    for guests in range(1, ROUNDS):
        result = blend(guests)
        check += result.numerator + result.denominator
    print(check)


main()
