"""Text."""


def main():
    line, total = "the quick brown fox, it is said, jumps over the lazy dog", 0
    for turn in range(30_000):
        words = line.replace(",", "").split()
        title = " ".join(word.upper() for word in words if len(word) > 2)
        vowels = 0
        for letter in title:
            if letter in "AEIOU":
                vowels += 1
        total += len(f"{turn}: {title[:10]} {vowels}") + title.startswith("THE")
    print(total)


main()
