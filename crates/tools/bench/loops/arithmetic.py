def main():
    whole, fraction = 0, 0.0
    for n in range(2_000_000):
        whole = (whole + n * 3) % 1_000_003
        fraction = fraction * 0.5 + n
    print(whole, fraction)


main()
