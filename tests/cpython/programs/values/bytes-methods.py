def attempt(action):
    try:
        print(ascii(action()))
    except Exception as error:
        print(type(error).__name__, error)



for kind in bytes, bytearray:
    b = lambda text: kind(text, "latin-1")
    line = b("  one two\tthree \xe9\r\nfour\x1c ")
    print(line.split(), line.rsplit(None, 1), line.split(b("o"), 1), line.splitlines(True))
    print(line.strip(), line.rstrip(b(" \x1cr")), line.expandtabs(4))
    print(line.partition(b("two")), line.rpartition(b("?")))
    print(line.find(111), line.rfind(b("o"), 0, -6), line.count(b("")), 233 in line)
    print(line.startswith((b("x"), b("one")), 2), line.endswith(b(""), 99))
    print(line.title(), line.swapcase(), b("A1").isupper(), b("\xe9").isalpha())
    print(b("ab").replace(b(""), b("-"), 2), b("aaa").replace(b("aa"), b("b")))
    print(b("-5").zfill(4), b("ab").center(5, b("*")), b(",").join([b("a"), bytes(1)]))
    print(b("abc").translate(kind.maketrans(b("ab"), b("xy")), b("c")), line[::-5])
    print(b("abcde").hex(":", 2), b("abcde").hex("-", -2), list(b("ab") * 2))
    print(b("%5s|%-3c|%r|%04d|%.1f") % (b("ab"), 65, "é", -7, 0.25))
    attempt(lambda: b("%s") % "text")
    attempt(lambda: b("%d") % b("1"))
    attempt(lambda: line.index(b("?")))
    attempt(lambda: line.split("o"))
    attempt(lambda: line.join([1]))
    attempt(lambda: line + "text")
    attempt(lambda: line[99])
    attempt(lambda: line["a"])
