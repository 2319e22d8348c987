"""Dictionaries and sets."""


def main():
    words = [f"word{i * i % 3001}" for i in range(20_000)]
    for _ in range(30):
        counts, seen = {}, set()
        for word in words:
            counts[word] = counts.get(word, 0) + 1
            if word not in seen:
                seen.add(word)
    grid = {}
    for x in range(500):
        for y in range(500):
            grid[x, y] = grid.get((x - 1, y), 1) % 97 + y
    print(len(seen), max(counts.values()), sum(v for k, v in grid.items() if k[0]))


main()
