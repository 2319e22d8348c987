# What f-strings and t-strings keep of their source, and the order of their parts.
x, width = "é", 5
print(f"{x=} {x = !a} {x=:>{width}} {(x) =} {'#'=}")
print(f"""{x # a comment
= # another
}""")


class Loud:
    def __init__(self, name):
        print("made", name)
        self.name = name

    def __repr__(self):
        print("repr", self.name)
        return self.name

    def __format__(self, specification):
        print("format", self.name, specification)
        return "3"


print(f"{Loud('a')!r:>{Loud('b')}}{Loud('c'):}")
print("%r and %-3r|%3.1s%%" % (Loud("d"), Loud("e"), Loud("fg")))

template = t"a{x!r:>{width}}{ width + 1 }" t"{x = }b"
print(template.strings)
for part in template.interpolations:
    print((part.value, part.expression, part.conversion, part.format_spec))
print(t"".strings, t"{Loud('h')!r:{Loud('i')}}".interpolations[0].format_spec)
