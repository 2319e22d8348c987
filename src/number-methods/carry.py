BASE = 2**30


def add_digits(xs, ys):
    total, carry = [], 0
    for x, y in zip(xs, ys):
        column = x + y + carry
        total.append(column % BASE)
        carry = column // BASE
    return total + [carry]


print(add_digits([5, 7], [1, 1]))
print(add_digits([BASE - 1, BASE - 1], [1, 0]))
