"""Step the temperatures of a rod that is heated at one end."""

import math

ROUNDS = 23000


def main():
    size = 300
    temps = [20.0] * size
    lost = 0.0
    for step in range(ROUNDS):
        left = 80.0 + 15.0 * math.sin(step * 0.01)
        for i in range(size - 1):
            here = temps[i]
            leak = 0.0004 * (here - 20.0)
            temps[i] = here + 0.24 * (left - 2.0 * here + temps[i + 1]) - leak
            lost += leak
            left = here
    print(f"{sum(temps):.3f} {lost:.3f}")


main()
