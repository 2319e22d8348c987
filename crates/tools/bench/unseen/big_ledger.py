"""Compound huge balances exactly, with roots, powers and decimal digits."""

import math

ROUNDS = 300


def account(seed):
    top, bottom = seed + 1000, 1
    for day in range(900):
        top = top * (10007 + day) + bottom * seed
        bottom *= 10000 + day % 7
    whole, rest = divmod(top * top, bottom)
    root = math.isqrt(whole)
    seal = pow(root, (1 << 200) + seed, (1 << 1100) - 27)
    digits = sum(map(int, str(root)))
    return digits + seal % 9973 + math.gcd(rest, bottom).bit_length()


def main():
    print(sum(account(seed) for seed in range(ROUNDS)))


main()
