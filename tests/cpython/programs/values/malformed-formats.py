# The corners of format strings and numerals: groups, other scripts, and each complaint.
def show(function, *args):
    try:
        print(ascii(function(*args)))
    except (ValueError, OverflowError, IndexError) as error:
        print(ascii(error))


huge = "9" * 20
for spec in ["_.7_f", "018,.,e", "._", ".,_", "_,", ",,", "._n", ",é", "\0", "\t", "٧"]:
    for value in (-1234.56789, 12, "a"):
        show(format, value, spec)
for spec in [huge, "." + huge, ".2147483648", "=.2147483648", "c"]:
    for value in (1.5, 10**30, "a", complex(1, 2)):
        show(format, value, spec)
print(len(format(1, "070000,")), len("%*s" % (70000, "")))

for template in ["%" + huge + "d", "%.2147483648s", "%*d", "%.*d", "%c%c"]:
    show(template.__mod__, (10**30, 1))
    show(template.encode().__mod__, (10**30, 1))

for template in ["{a{}", "{!", "{!rs}", "{:{", "{0[0]x}", "{0[}", "{٠}", "{!\0}", "{:{:{}}}"]:
    show(template.format, [1], 2, 3)
show(("{" + huge + "}").format)

for text in ["٣_𝟗", "²", "\u2003-७ ", "1_\0", "1\0_", "é_", "_é"]:
    for kind in (int, float, complex):
        show(kind, text)
    print(text.isdecimal(), text[0].isdecimal())
