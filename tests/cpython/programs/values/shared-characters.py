# There is one object for each Latin-1 character, but not every operation looks for it.
import sys

a, upper, empty, space, one = "a", "A", "", " ", 1


class Text(str):
    pass


for source in """str(one); repr(one); format(one); format(one, 'd'); f'{one}'; f'{a}{empty}'; f'{a:1}'
'%d' % one; '%s' % one; '%c' % 97; '{}'.format(one); '{}'.format(str(one)); '{}{}'.format(a, empty)
upper.lower(); 'é'.upper(); a.title(); a.swapcase(); upper.casefold(); empty.lower()
empty.join([a, empty]); empty.join([a]); a * one; a + empty; str(Text(a)); Text(a)[0]; Text(a)[:]
(a + a)[1:]; (a + a)[::2]; (a + space).strip(); (a + space).split()[0]; (a + space).partition(space)[0]
(a + space).replace(space, empty); a.replace(a, empty); empty.ljust(1); empty.zfill(1); a.translate({97: 98})
chr(97); next(iter(a + a)); b'a'.decode(); int.__repr__(one); str(one)[0]; str(one)[:]; sys.intern(str(one))
str(KeyError(one)); str(Exception(a)); a.__getnewargs__()[0]; a.__str__()""".replace("\n", "; ").split("; "):
    text = eval(source)
    print(source, text is (chr(ord(text)) if text else empty))

built = "".join(["x y", "z"])
print(sys.intern(built) is built, sys.intern("".join(["x ", "yz"])) is built)
name = "".join(["sp", "amalot"])
print(sys.intern(name) is name, sys.intern(name) is eval("'spamalot'"))
print(built.__str__() is built, ValueError(built).__str__() is built, Text.__name__ is Text.__name__)
