# A float has 53 bits, which hex() shows exactly, and numbers hash modulo one prime.
import sys
info = sys.float_info
print(info.epsilon, info.max, info.min, info.dig, info.mant_dig, info.radix)
print(info.max_exp, info.min_exp, info.max_10_exp, info.min_10_exp)
print(1 + info.epsilon > 1, 1 + info.epsilon / 2 > 1, info.max * 2)
for x in (0.1 + 0.2, 0.3, 1.0, -0.0, 5e-324, -info.max, float("-inf"), float("nan")):
    print(x.hex())
prime = sys.hash_info.modulus
print(prime, hash(prime), hash(prime + 1), sys.hash_info.width, sys.hash_info.inf)
