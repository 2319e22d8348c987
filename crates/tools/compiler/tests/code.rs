//! The code that is made. Apart from marks, what is expected is from CPython 3.14's `dis`.

mod support;

use compiler::Instruction::*;
use compiler::{Code, Constant, MarkKind, Unit, Variable, compile};

use self::support::options;

fn unit(source: &str) -> Unit {
    compile(source, options(true)).unwrap()
}

/// For all the code inside, its name and flags, and its locals, cells and free variables.
fn scopes(code: &Code) -> Vec<String> {
    let describe = |code: &Code| {
        let kinds: [fn(&&Variable) -> bool; 3] =
            [|v| v.is_local, |v| v.is_cell, |v| v.is_free];
        let names = |kind| {
            Vec::from_iter(code.variables.iter().filter(kind).map(|v| &*v.name))
                .join(" ")
        };
        format!("{} {:#x} {}", code.qualname, code.flags, kinds.map(names).join("/"))
    };
    code.children
        .iter()
        .flat_map(|child| [vec![describe(child)], scopes(child)].concat())
        .collect()
}

#[test]
fn scopes_have_the_names_flags_and_variables_of_cpython() {
    for (source, expected) in [
        (
            "def f(a, /, b, *c, d, **e): z = y = 1; lambda: (z, b)",
            &["f 0xf a b d c e y/b z/", "f.<locals>.<lambda> 0x13 //b z"][..],
        ),
        (
            "def f():\n [x for x in a]\n return [lambda: y for y in a]",
            &["f 0x3 x y/y/", "f.<locals>.<lambda> 0x13 //y"][..],
        ),
        ("async def f(): \"doc\"; yield", &["f 0x4000203 //"][..]),
        (
            "class A:\n def f(self, __a): super()",
            &["A 0x0 /__class__ __classdict__/", "A.f 0x8000003 self _A__a//__class__"]
                [..],
        ),
        (
            "class A: [i for i in a]; x: int",
            &["A 0x0 i/__classdict__/", "A.__annotate__ 0x3 format//__classdict__"][..],
        ),
        (
            "class A[T, __U](B): x = T",
            &[
                "<generic parameters of A> 0x3 _A__U .generic_base/.type_params T/",
                "A 0x0 //.type_params T",
            ][..],
        ),
        ("def f():\n global g\n def g(): pass", &["f 0x3 //", "g 0x13 //"][..]),
    ] {
        assert_eq!(scopes(&unit(source).code), expected);
    }
}

/// The loads and stores in a function's body, with `&` for a borrow and `=` for a store.
fn accesses(body: &str) -> String {
    let code = &unit(&format!("def f(a, b):\n {body}")).code.children[0];
    let shown = code.instructions.iter().filter_map(|instruction| match *instruction {
        LoadFast(local) => Some(("", local)),
        LoadFastBorrow(local) => Some(("&", local)),
        StoreFast(local) => Some(("=", local)),
        _ => None,
    });
    let shown = shown
        .map(|(sign, local)| format!("{sign}{}", code.variables[local as usize].name));
    Vec::from_iter(shown).join(" ")
}

#[test]
fn variables_are_borrowed_where_cpython_borrows_them() {
    for (body, expected) in [
        ("return g(a, b)", "&a &b"),
        ("c = a", "a =c"),
        ("c = g(); g(c)", "=c &c"),
        ("g(a, a := b)", "a b =a"),
        ("g(a, b or 1)", "a b"),
        ("if a: c = 1\n g(c)", "&a =c c"),
        ("a, b = b, a", "b a =b =a"),
        ("for a in b: g(a)", "&b =a &a"),
        ("try: g()\n except E: g(a)", "a"),
        ("with a: g(b)", "&a &b"),
        ("yield from a", "a"),
        ("return a if g() else b", "&a b"),
    ] {
        assert_eq!(accesses(body), expected, "{body}");
    }
}

#[test]
fn a_value_that_waits_through_a_handler_that_rebinds_it_is_not_borrowed() {
    let body = "try: return a\n finally:\n  try: g()\n  except E: a = None";
    assert!(accesses(body).starts_with("a "), "{}", accesses(body));
}

#[test]
fn constants_are_folded_within_limits_and_merged() {
    let unit =
        unit("a = (300, 2 * 150); b = (300, 300); c = (1,) * 256; d = (2,) * 257");
    let lengths = unit.constants.iter().filter_map(|constant| match constant {
        Constant::Tuple(items) => Some(items.len()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(lengths), [2, 1, 256, 1]);
}

#[test]
fn marks_say_what_comes_next_and_how_deep_it_is() {
    let code = unit("while a:\n  b.c(1 + 2)\n@d\ndef f(): pass").code;
    let marks = code.marks.iter().map(|mark| (mark.depth, &*mark.text));
    let expected = [
        (0, "while a:"),
        (1, "a"),
        (1, "b.c(1 + 2)"),
        (2, "b.c"),
        (2, "1 + 2"),
        (2, "b.c(1 + 2)"),
        (0, "def f(): pass"),
        (1, "@d"),
        (1, "f = (what the decorator returned)"),
    ];
    assert_eq!(Vec::from_iter(marks), expected);
    assert!(matches!(code.marks[4].kind, MarkKind::Folded(Some(_), ..)));
    assert_eq!(code.instructions[0], Mark(0));
    assert!(code.instructions.contains(&Loop(1)), "the loop does not begin again");
}
