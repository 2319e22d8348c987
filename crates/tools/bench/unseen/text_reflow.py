"""Split, clean, wrap and format paragraphs with string methods."""

ROUNDS = 16000
TEXT = "The ferry left at dawn, and nobody -- not even Zoë -- saw the harbour fade. "


def wrap(words, width):
    line, used = [], 0
    for word in words:
        if used + len(word) > width:
            yield " ".join(line)
            line, used = [], 0
        line.append(word)
        used += len(word) + 1
    yield " ".join(line)


def main():
    check = 0
    for n in range(ROUNDS):
        text = (TEXT * 12).replace("--", str(n))
        words = [w.strip(",.").lower() for w in text.split()]
        words = [w.title() if w.startswith("f") else w for w in words]
        lines = enumerate(wrap(words, 30 + n % 40))
        page = "\n".join(f"{i:3d} | {line:<72}|" for i, line in lines)
        check += len(page.encode()) + page.count("F") + page.find("dawn")
    print(check)


main()
