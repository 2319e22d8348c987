# Searching between bounds, in text that is and is not ASCII, near and far.
def digest(text):
    total = 0
    bounds = [None, 0, 1, 63, 64, 66, 299, 300, len(text), len(text) + 1, -1, -70, -999]
    for wanted in ["", "x", "xy", text[60:70], text[:300], text[-3:], text + "!", "é"]:
        for start in bounds:
            for stop in bounds:
                for method in "find", "rfind", "count", "startswith", "endswith":
                    answer = getattr(text, method)(wanted, start, stop)
                    total = (total * 31 + answer + 1) % 1_000_000_007
    return total


for filler in "a", "é", "a😀":
    print(digest(filler * 64 + "xy" + filler * 300 + "xy" + filler * 65))

text, numbers = "é," * 50_000, list(range(50_000))
at = commas = 0
while (at := text.find(",", at) + 1) > 0:
    commas += text.startswith("é", at) + text.endswith(",") + text.isascii()
print(commas, sum(numbers.index(n, n) for n in numbers))
