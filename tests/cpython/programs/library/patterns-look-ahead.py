"""A search passes over only those places where no match could begin."""

import re

PATTERNS = [
    r"a*b", r"a*?b", r"(a|b|)c", r"(?:ab)*c", r"(?:a?)+b", r"\bc", r"(?<=a)b|(?!a)\w",
    r"(a)?(?(1)b|c)", r"(a*)\1c", r"(?i)k+é?", r"[^a]+a", r".*?é", r".*b", r"a{2,3}+b",
    r"(?>a|ab)c", r"x?" * 20 + "c", r"$", r"(?!)|b", r"\w+\s*ж", r"a{0}b", r"(?=(b))|c",
]  # fmt: skip
TEXTS = ["aab abc bc", "c", "", "Kk\u212aé aab ж\nb"]

for source in PATTERNS:
    pattern = re.compile(source)
    for text in TEXTS:
        found = [(*m.span(), *m.groups()) for m in pattern.finditer(text)]
        print(found, pattern.search(text, 1, 3), ascii(pattern.sub("-", text)))
print(
    re.findall(rb"[\x80-\xff]+|a", b"a\xe9\xffb"), re.sub(b"a", bytearray(b"-"), b"bab")
)
