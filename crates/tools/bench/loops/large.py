"""Big integers."""


def main():
    a, b = 0, 1
    for _ in range(100_000):
        a, b = b, a + b
    product, state = 1, 1
    for n in range(1, 8000):
        product *= n
    for _ in range(400_000):
        state = (state * 6364136223846793005 + 1442695040888963407) & (2**64 - 1)
    print(a % 1000003, product % 1000003, state)


main()
