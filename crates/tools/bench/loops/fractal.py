"""Arithmetic on locals."""


def escapes(x0, y0):
    x = y = 0.0
    turns = 0
    while x * x + y * y <= 4.0 and turns < 100:
        x, y = x * x - y * y + x0, 2.0 * x * y + y0
        turns += 1
    return turns


print(sum(escapes(i / 100 - 2, j / 100 - 1) for i in range(300) for j in range(200)))
