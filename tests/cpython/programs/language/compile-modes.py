# The three modes of `compile`, and the class and line of a syntax error.
print(eval("1, 2"), eval(" [x for x in 'ab']\n\n"), eval("(y := 3) + 1"), y)
exec(compile("1 + 1; None; 'text'\n", "f", "single"))
exec(compile("for i in 1, 2:\n    i\n", "f", "single"))
print(_)
exec("def f():\r\n    return '''a\r\nb'''\r\nprint(repr(f()))")

for source, mode in [
    ("a = 1", "eval"),
    ("a\nb", "single"),
    ("if a:\nb", "exec"),
    ("if a:\n\tb\n        c", "exec"),
    ("a = [\n1,\n2\nb = 3", "exec"),
    ("a = [\n'b',\nc\nd]", "exec"),
    ("def f():\n    a = 1\n    nonlocal a", "exec"),
    ("match a:\n    case b: pass\n    case 1: pass", "exec"),
]:
    try:
        compile(source, "f", mode)
    except SyntaxError as error:
        print(type(error).__name__, error.lineno)

for x in {3, 11, 19, 1, 9}:
    print(x, end=" ")
print(list({3, 11, 19, 1, 9}), list({x, 3, 11, 19, 1}))
