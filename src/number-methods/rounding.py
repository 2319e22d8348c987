for extra in range(5):
    print(extra, int(float(2**53 + extra)) - 2**53)
