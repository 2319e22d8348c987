"""Fractions, and integers of a few words."""

from fractions import Fraction


def main():
    total = 0
    for start in range(1, 1_500):
        share = Fraction(0)
        for part in range(start, start + 25):
            share += Fraction(part % 7 + 1, part) * Fraction(2, 3)
            if share > 1:
                share -= 1
        total += len(str(share)) + share.limit_denominator(50).numerator
    seed, balance = 12345, 10**30
    for _ in range(250_000):
        seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
        balance += balance * (seed >> 56) // 10**9 - (seed & 0xFFFF)
    print(total, balance)


main()
