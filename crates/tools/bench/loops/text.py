def main():
    seen = {}
    for n in range(1_000_000):
        key = "k" + str(n % 1000)
        seen[key] = seen.get(key, 0) + 1
    print(len(seen), sum(seen.values()))


main()
