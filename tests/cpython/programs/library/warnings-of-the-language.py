"""The warnings that come from the compiler and the built-in types."""

import warnings


def heard(source):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            exec(compile(source, "sample", "exec"), {"x": 1, "__name__": "sample"})
        except (TypeError, KeyError):
            pass
    print(repr(source))
    for each in caught:
        print("   ", each.lineno, each.category.__name__, each.message)


for test in [
    "x is 1", "'a' is not x", "x is -1", "x is None", "x is ...", "x is ()", "x is (1, None)",
    "x is (1, x)", "x is ((1,),)", "x < 2 is x", "x is b''", "x is f'a'", "x is 1.5 is 2",
    "not x is 1", "assert (x, 'why')", "assert (x), 'why'", "[(1, 2) (3, 4)]", "None()",
    "(lambda: 0)()", "[[1] [1, 2]]", "[1]['a']", "[1][False]", "'ab'[:1]", "5[6]", "{1}[0]",
    "{}[1.5]", "f'{x}'[None]", "(lambda: 0)[0]", "t''()", "[1][0.5] = 1",
    r"'\d\e'", r"r'\d'", r"b'\N'", r"'\777', '\377'", r"'\\d'", r"f'\d{x}\w'", r"rf'\d{x}'",
    r"'\é'", "'''a\nb\\ c'''", r"'\8'", "x is 1\n'\\q'",
    "def f():\n try: pass\n finally: return x is 1",
    "for i in ():\n try: pass\n finally:\n  for j in (): break\n  else: continue",
    "while 0:\n try: pass\n finally:\n  def g(): return\n  break",
    "~True", "~x", "complex(1j, 2)", "complex(1, 2j)", "complex(1j)", "complex(real=1j)",
    "async def f(): pass\nf()\nx = 2", "async def f(): pass\nf().close()",
    "(i for i in ()).throw(KeyError, 1)", "(i for i in ()).throw(KeyError)",
    "1if x else 2", "0x1or x, 1.5in (), 1jand x", "[0b1for i in ()]", "x\n'\\q', 0o7is x",
    "type('A', (), {1: 2, 3: 4})", "class A: locals()[x] = 2", "type('A', (), {'a': 2})",
    "class Z(complex): pass\nclass A: __complex__ = lambda self: Z()\ncomplex(A())",
    "class A: __index__ = lambda self: True\n'ab'[A()], int(A()), float(A())",
    "class I(int): pass\nclass A: __int__ = lambda self: I()\nint(A()), int(I()), int(True)",
    "class F(float): pass\nclass A: __float__ = lambda self: F()\nfloat(A()), float(F()), '%f' % A()",
    "def f(): pass\ndef g(): yield\nf.__code__ = f.__code__\nf.__code__ = g.__code__",
    *(
        f"async def f(): yield\nf().{call}\nx = 2"
        for call in ["asend(None)", "__anext__()", "athrow(KeyError)", "aclose()", "aclose().close()"]
    ),
]:
    heard(test)

with warnings.catch_warnings(action="error"):
    for test in "1 is 1", "~False":
        try:
            eval(test)
        except Exception as error:
            print(type(error).__name__)
