def check(n):
    if n % 2:
        raise ValueError("odd", n)


def main():
    failures = 0
    for n in range(1_000_000):
        try:
            check(n)
        except ValueError:
            failures += 1
    print(failures)


main()
