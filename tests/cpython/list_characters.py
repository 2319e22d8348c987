"""Prints what CPython's version of Unicode says of each character.

A line for a test has the length of each run of one answer, starting with false, since those
compress well. A line for a change of case has each character that it treats unlike its
nearest relative.
`cargo xtask cpython --record` runs this, and writes cpython_characters.txt.
"""

from itertools import pairwise

CHARACTERS = [chr(code) for code in range(0x110000)]

for name in ["isalpha", "isdigit", "islower", "isnumeric", "isprintable", "istitle", "isupper"]:
    answers = [False, *map(getattr(str, name), CHARACTERS)]
    edges = [code for code in range(0x110000) if answers[code] != answers[code + 1]]
    print(name, *(f"{end - start:x}" for start, end in pairwise([0, *edges])))


def codes(text):
    return ",".join(f"{ord(c):x}" for c in text)


for change, relative in [(str.title, str.upper), (str.casefold, str.lower)]:
    print(change.__name__, *(codes(c + change(c)) for c in CHARACTERS if change(c) != relative(c)))
