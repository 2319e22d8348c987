//! Programs that are turned away, and those that only just are not.

mod support;

use compiler::RejectionKind::{self, *};
use compiler::compile;

use self::support::options;

/// What CPython 3.14 says of each: the class, the line, and the message, up to any detail.
#[rustfmt::skip]
const ERRORS: &[(&str, RejectionKind, u32, &str)] = &[
    ("x = 1\nglobal x", Syntax, 2, "name 'x' is assigned to before global declaration"),
    ("def f():\n x\n global x", Syntax, 3, "name 'x' is used prior to global declaration"),
    ("def f(x):\n global x", Syntax, 2, "name 'x' is parameter and global"),
    ("def f():\n global x\n x: int", Syntax, 3, "annotated name 'x' can't be global"),
    ("def f():\n nonlocal x", Syntax, 2, "no binding for nonlocal 'x' found"),
    ("nonlocal x", Syntax, 1, "nonlocal declaration not allowed at module level"),
    ("def f[T]():\n def g(): nonlocal T", Syntax, 2, "nonlocal binding not allowed for type parameter 'T'"),
    ("def f(a,\n a): pass", Syntax, 2, "duplicate argument 'a' in function definition"),
    ("type X[T, T] = 1", Syntax, 1, "duplicate type parameter 'T'"),
    ("type X[T = 1, U] = 1", Syntax, 1, "non-default type parameter 'U' follows default type parameter"),
    ("f(a=1,\n a=2)", Syntax, 2, "keyword argument repeated: a"),
    ("__debug__ = 1", Syntax, 1, "cannot assign to __debug__"),
    ("del __debug__", Syntax, 1, "cannot delete __debug__"),
    ("def f():\n from a import *", Syntax, 2, "import * only allowed at module level"),
    ("[i := 1 for i in a]", Syntax, 1, "assignment expression cannot rebind comprehension iteration variable 'i'"),
    ("[i for i in (j := a)]", Syntax, 1, "assignment expression cannot be used in a comprehension iterable expression"),
    ("class A: [j := 1 for i in a]", Syntax, 1, "assignment expression within a comprehension cannot be used in a class body"),
    ("[j for i in a if (j := 1) for j in b]", Syntax, 1, "comprehension inner loop cannot rebind assignment expression target 'j'"),
    ("def f(a: (yield)): pass", Syntax, 1, "yield expression cannot be used within an annotation"),
    ("type X = (y := 1)", Syntax, 1, "named expression cannot be used within a type alias"),
    ("for x in a:\n class A: break", Syntax, 2, "'break' outside loop"),
    ("continue", Syntax, 1, "'continue' not properly in loop"),
    ("return", Syntax, 1, "'return' outside function"),
    ("class A: yield", Syntax, 1, "'yield' outside function"),
    ("await x", Syntax, 1, "'await' outside function"),
    ("def f(): await x", Syntax, 1, "'await' outside async function"),
    ("def f():\n async with a: pass", Syntax, 2, "'async with' outside async function"),
    ("def f(): [x async for x in a]", Syntax, 1, "asynchronous comprehension outside of an asynchronous function"),
    ("async def f(): yield from a", Syntax, 1, "'yield from' inside async function"),
    ("async def f():\n yield\n return 1", Syntax, 3, "'return' with value in async generator"),
    ("*a, *b = c", Syntax, 1, "multiple starred expressions in assignment"),
    ("*a = b", Syntax, 1, "starred assignment target must be in a list or tuple"),
    ("x = *a", Syntax, 1, "can't use starred expression here"),
    ("try: a\nexcept: b\nexcept A: c", Syntax, 2, "default 'except:' must be last"),
    ("def f():\n try: a\n except* A: return", Syntax, 3, "'break', 'continue' and 'return' cannot appear in an except* block"),
    ("match a:\n case b: pass\n case 1: pass", Syntax, 2, "name capture 'b' makes remaining patterns unreachable"),
    ("match a:\n case [b, b]: pass", Syntax, 2, "multiple assignments to name 'b' in pattern"),
    ("match a:\n case [b] | [c]: pass", Syntax, 2, "alternative patterns bind different names"),
    ("match a:\n case [*b, *c]: pass", Syntax, 2, "multiple starred names in sequence pattern"),
    ("match a:\n case {1.0: b, 1: c}: pass", Syntax, 2, "mapping pattern checks duplicate key (1)"),
    ("match a:\n case A(b=1, b=2): pass", Syntax, 2, "attribute name repeated in class pattern: b"),
    ("a\nfrom __future__ import annotations", Syntax, 2, "from __future__ imports must occur at the beginning of the file"),
    ("from __future__ import spam", Syntax, 1, "future feature spam is not defined"),
    ("def f(): yield, a", Syntax, 1, "invalid syntax"),
    ("match a:\n case _.a: pass", Syntax, 2, "invalid syntax"),
    ("match a:\n case [_.a()]: pass", Syntax, 2, "invalid syntax"),
    ("with 1as a: pass", Syntax, 1, "invalid decimal literal"),
    ("f'{a:{b:{c:{d}}}}'", Syntax, 1, "f-string: expressions nested too deeply"),
    ("a\n b", Indentation, 2, "unexpected indent"),
    ("if a:\nb", Indentation, 2, "expected an indented block"),
    ("if a:\n  b\n c", Indentation, 3, "unindent does not match any outer indentation level"),
    ("if a:\n\tb\n        c", Tab, 3, "inconsistent use of tabs and spaces in indentation"),
    ("if a:\n b\n\tc", Tab, 3, "inconsistent use of tabs and spaces in indentation"),
    ("f(a,\n b\nc = 1", Syntax, 1, "'(' was never closed"),
    ("a = [1,\n 2)", Syntax, 2, "closing parenthesis ')' does not match opening parenthesis '['"),
    ("a = [\n b.c\n d,\n]", Syntax, 2, "invalid syntax. Perhaps you forgot a comma?"),
    ("a = 1 €", Syntax, 1, "invalid character '€' (U+20AC)"),
    ("a =\u{a0}1", Syntax, 1, "invalid non-printable character U+00A0"),
];

#[test]
fn errors_are_those_of_cpython() {
    for &(source, kind, line, message) in ERRORS {
        let error = compile(source, options(false)).expect_err(source);
        assert_eq!((error.kind, error.start.0, &*error.message), (kind, line, message));
    }
}

#[test]
fn what_is_past_the_limits_is_refused_by_name() {
    let finally = |depth| format!("{0}try: a\n{0}finally:\n", " ".repeat(depth));
    for (source, what) in [
        ("-".repeat(200_000) + "1", "nested more than"),
        ("a.".repeat(100_000) + "a", "nested more than"),
        ("#".repeat(2 << 20), "a program of more than"),
        (
            (0..20).map(finally).collect::<String>() + &" ".repeat(20) + "a",
            "so much code",
        ),
        (r"t'{1}\\\U0000dfff'".into(), "surrogates"),
        ("class A:\n def f(): __classdict__".into(), "__classdict__"),
    ] {
        let error = compile(&source, options(false)).expect_err(what);
        assert_eq!(error.kind, Unsupported);
        assert!(error.message.contains(what), "{error:?}");
    }
}

#[test]
fn long_chains_and_ladders_are_let_through() {
    for source in [
        "a + ".repeat(990) + "a",
        "lambda: ".repeat(990) + "a",
        "a if b else ".repeat(990) + "a",
        "a".to_owned() + &".b()".repeat(490),
        "a or ".repeat(20_000) + "a",
        "if a: b\n".to_owned() + &"elif a: b\n".repeat(20_000),
        r"b'\ud800', r'\ud800'".into(),
    ] {
        assert!(compile(&source, options(true)).is_ok(), "{}", &source[..20]);
    }
}
