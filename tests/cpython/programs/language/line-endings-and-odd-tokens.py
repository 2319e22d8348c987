"""Source with other line endings, and corners of the grammar."""

for ending in "\n", "\r\n", "\r", "\r\r\n":
    source = "x = '''a\nb'''\ny = 1 + \\\n2\ndef f(): pass\n".replace("\n", ending)
    for given in source, source.encode():
        try:
            exec(compile(given, "sample", "exec"))
            print(repr(x), y, f.__code__.co_firstlineno)
        except SyntaxError as error:
            print("SyntaxError", error.lineno)
    print(repr(eval("('''a\nb''',\n1)\n".replace("\n", ending))))

for source in [
    "try: 1 / 0\nexcept ZeroDivisionError: raise; x",
    "match 1:\n case _.a: pass",
    "match 1:\n case _(): pass",
    "match 1:\n case {_.a: 1}: pass",
    "with 1as a: pass",
]:
    try:
        exec(source)
    except Exception as error:
        print(repr(source), type(error).__name__)
