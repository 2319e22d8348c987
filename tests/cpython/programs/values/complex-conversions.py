# Making a complex number from text or from another object, and formatting one.
def t(f, *args, **kwargs):
    try:
        result = f(*args, **kwargs)
        print(type(result).__name__, repr(result))
    except Exception as error:
        print(type(error).__name__, error)


texts = "1 j -J 1+j 1e3-.5j (1+2j) 1_0+2_0j 1_ infj -infinity+nanj 1e+j 1+2 1j+2 (1 ++j"
for text in texts.split() + ["", " ( -0-0j ) ", "1 + 2j"]:
    t(complex, text)


class Sub(complex):
    def __complex__(self):
        return complex(9, 9)


class Whole:
    def __index__(self):
        return 3


class Wrong:
    def __complex__(self):
        return 1.0


z = complex(1234.5, -2)
for obj in z, Sub(1, 2), Whole(), Wrong(), True, None, "1":
    t(complex, obj)
    t(Sub.from_number, obj)
print(complex(z) is z, z.__complex__() is z, complex.from_number(z) is z)
t(complex)
t(complex, imag=-0.0)
t(Sub, Whole(), 2.5)
t(complex, "1", 2)
t(complex, 1, [])
t(complex, 1, 2, 3)

for spec in "", ">16", "*^+20,.2f", "#", ".3", "E", " g", "z.0f", "010", "=9", "%", "d":
    for value in z, complex(0, 1e16), complex(-0.0, float("nan")):
        t(format, value, spec)
