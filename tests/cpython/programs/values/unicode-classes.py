# What kind each character is, and its other cases, in CPython's version of Unicode.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


letters = [chr(code) for code in [*range(0x2400), *range(0xA600, 0xAC00), *range(0x16E00, 0x16F00)]]
for name in "isalpha isalnum isdecimal isdigit isnumeric islower isupper istitle isprintable isidentifier".split():
    print(name, sum(ord(c) for c in filter(getattr(str, name), letters)))
for name in "lower upper title capitalize casefold swapcase".split():
    print(name, sum(map(ord, "".join(map(getattr(str, name), letters)))))
for text in ["ὈΔΥΣΣΕΎΣ ΑΣ. Σ", "ǆungla ǅ Ǆ", "straße ﬁn İ", "they're Ж_x1a", "Abc Def", "ᾈ", "½²٣", ""]:
    print(ascii([text.lower(), text.title(), text.capitalize(), text.swapcase(), text.casefold()]))
    print(text.istitle(), text.isupper(), text.islower(), text.isnumeric(), text.isprintable())
print(ascii(repr("\U0001faea\U0001fae9\u0301\xad")), ascii("\ua7ce\ua7d3".upper().lower()))

print("héllo".translate(str.maketrans("hl", "Hé", "o")), str.maketrans({"a": None, 98: "cc"}))


class Asked:
    def __getitem__(self, code):
        print("asked", chr(code))
        return {97: "z", 98: None, 99: "long"}[code]


print("aabbdcac".translate(Asked()), "éaa".translate(Asked()))
for args in [(1,), ({"ab": 1},), ({1.5: 1},), (1, "a"), ("a", 1), ("a", "bc"), ("a", "b", 1), ()]:
    show(lambda: str.maketrans(*args))
for table in [{97: 1.5}, {97: -1}, 1]:
    show(lambda: "a".translate(table))
