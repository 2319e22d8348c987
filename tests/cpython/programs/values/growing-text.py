# Indexing text that is not ASCII while it grows, and asking again and again about a huge integer.
def grow(n):
    text, total = "é", 0
    for i in range(n):
        text += "ж" if i % 2 else "a"
        total += ord(text[i]) + ord(text[-1]) + len(text.ljust(1)) + len("".join([text]))
    return total


print(grow(4000))
huge = 1 << 2_000_000
larger = huge + (huge >> 1)
print(sum((huge > 0) + (huge < larger) + huge.bit_length() for _ in range(60_000)))
letters = iter("éa")
next(letters)
print(letters.__length_hint__())
