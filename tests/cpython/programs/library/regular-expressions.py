import copy
import re


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



date = re.compile(r"(?P<year>\d{4})-(\d\d)(?:-(?P<day>\d\d))?", re.I)
found = date.search("née 1990-07, 2001-02-03", 2)
print(date, dict(date.groupindex), date.groups, date.flags, copy.copy(date) is date)
print(found, found.groups("?"), found.groupdict(), found.span(2), found.regs)
print(found["year"], found.group(0, 3), found.lastindex, found.lastgroup, found.pos)
print(found.expand(r"\2/\g<year>"), date.findall(found.string), date.fullmatch("1990-071"))
print(re.split(r"(,)|;", "a,b;c"), re.split(r"\b", "é b"), re.findall(r"x*", "axb"))
print(re.sub(r"(a)|b", r"[\1]", "abc"), re.subn("", "-", "ab"), re.sub("a", "b", "aaa", count=2))
print(re.sub(r"\w+", lambda m: m[0].upper(), "straße ok"), re.escape("a.b c"))
print([m.span() for m in re.finditer(rb"(?i)A+?", bytearray(b"aAb"))], re.sub(b"a", b"\\n", b"bab"))
print(re.match(r"(?<!a)(?>b+)c*+(?=d)", "bbcd"), re.Pattern[str], re.compile("a") == re.compile("a"))
attempt(lambda: found.group(4))
attempt(lambda: re.compile("(a"))
attempt(lambda: re.sub("a", r"\2", "a"))
attempt(lambda: re.match("a", b"a"))
attempt(lambda: re.match("a", 1))
attempt(lambda: re.sub("a", lambda m: 1, "a"))

word, text, at = re.compile(r"\w+ "), "été " * 20_000, 0
while found := word.match(text, at):
    at = found.end()
print(at)
print(re.findall("(?i)[à-ÿα-ω]+", "ÉTÉ ΟΔΌΣ x"))

for pattern, text in [
    (r"(?:(?:ab*?.)+){2,3}?", "ac"),
    (r"(?:(a{,2}?c*)??){2}$", "caa"),
    (r"((?=|ab*\s)\d|ab*?){1,2}\w++", "aaé"),
    (r"(a)|(b)(?(1)x|y)\2", "byb"),
    (r"(?:(a)|b)*+c|(?!(b))\w", "abc"),
    (r"(?im)^(k)\1$", "x\nk\u212a\n"),
    (r"(a*)*b", "aab"),
]:
    found = re.search(pattern, text)
    print(found and (found.regs, found.lastindex))
print(re.fullmatch("(?:a|bc)*", "abc" * 30_000).end())
