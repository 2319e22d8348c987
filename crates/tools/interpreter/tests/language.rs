//! How programs end badly: refusals, tracebacks and syntax errors.

use interpreter::{Ending, Program, capture, leaks_of};

/// What a program printed, and its errors, after checking its ending and for leaks.
fn ends(ending: Ending, source: &str) -> (String, String) {
    let (output, report) = capture("t.py", source, false);
    assert_eq!(report.ending, ending, "{source}\n{}", report.errors);
    assert_eq!(leaks_of(source), [""; 0], "{source}");
    (output, report.errors)
}

#[test]
fn missing_syntax_is_refused_by_name_and_line_before_anything_runs() {
    for (line, name) in
        [(r"'\ud83d'", "surrogates"), (r"f'{1}\\\U0000dfff'", "surrogates")]
    {
        let (output, errors) = ends(Ending::Unsupported, &format!("print(1)\n{line}"));
        assert_eq!(output, "");
        assert!(errors.contains("line 2\n"), "{errors}");
        assert!(errors.contains(&format!("Unsupported: {name}.")), "{errors}");
    }
}

#[test]
fn nothing_catches_a_refusal_or_runs_after_it() {
    let start = "def lack(*a):\n    input()\nprint('before')\n";
    for rest in [
        "try: lack()\nexcept BaseException: print('no')",
        "try: lack()\nexcept: print('no')\nfinally: print('no')",
        "class W: __enter__ = int; __exit__ = print\nwith W(): lack()",
        "class A: __getattr__ = lack\nprint(hasattr(A(), 'x'))",
        "class A: __del__ = lack\nA()\nprint('no')",
        "class A: __del__ = lack\nleft = A()",
        "class A: __set_name__ = lack\nclass B: x = A()",
        "class A:\n def __del__(self): print('no')\nleft = A()\nlack()",
        "print(list(lack() for _ in 'a'))",
    ] {
        let (output, errors) = ends(Ending::Unsupported, &format!("{start}{rest}"));
        assert_eq!(output, "before\n", "{rest}");
        assert!(
            errors.contains("line 2\n") && errors.contains("built-in input"),
            "{errors}"
        );
    }
}

#[test]
fn what_cannot_be_answered_exactly_is_refused() {
    for (source, what) in [
        (
            "import gc\nclass A:\n def __neg__(s):\n  s.__class__ = type('B', (), {})\n  s.__class__ = A\n  gc.collect()\n-A()",
            "is given up",
        ),
        (
            "class R: pass\nclass O(R): pass\nclass M(type): pass\nclass X(O, metaclass=M): pass\nclass Y(X): pass\ndef mro(c):\n if c is X: return type.mro(c)\n del M.mro\n O.__bases__ = (X,)\n raise ValueError\nM.mro = mro\nX.__bases__ = (R,)",
            "have become subclasses",
        ),
        (
            "class B: pass\nclass A:\n def __getattribute__(s, n): s.__class__ = B\nsuper(B, A())",
            "changes its class",
        ),
        (
            "import functools\nf = functools.wraps(len)(lambda: 0)\ntype(f.__doc__)",
            "__doc__",
        ),
    ] {
        let (_, errors) = ends(Ending::Unsupported, source);
        assert!(errors.contains(what), "{errors}");
    }
}

#[test]
fn a_traceback_shows_frames_causes_and_notes() {
    let source = "\
def f():
    {}[1]
try:
    f()
except KeyError as e:
    e.add_note('a note')
    raise ValueError('bad') from e
";
    let expected = r#"Traceback (most recent call last):
  File "t.py", line 4, in <module>
    f()
  File "t.py", line 2, in f
    {}[1]
KeyError: 1
a note

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "t.py", line 7, in <module>
    raise ValueError('bad') from e
ValueError: bad
"#;
    assert_eq!(ends(Ending::Raised, source).1, expected);
}

/// The expected text is CPython 3.14's, less its carets.
#[test]
fn a_traceback_shows_the_ends_of_a_long_statement_and_its_brackets() {
    let source = "\
def f(*args):
    raise ValueError(
        1,
        2,
    )
try:
    x = f(
        1,
        2,
        3,
        4,
    )
finally:
    pass
";
    let expected = r#"Traceback (most recent call last):
  File "t.py", line 7, in <module>
    x = f(
        1,
    ...<2 lines>...
        4,
    )
  File "t.py", line 2, in f
    raise ValueError(
    ...<2 lines>...
    )
ValueError: (1, 2)
"#;
    for ending in ["\n", "\r\n", "\r"] {
        assert_eq!(ends(Ending::Raised, &source.replace('\n', ending)).1, expected);
    }
}

#[test]
fn the_error_that_ends_a_program_outlives_its_exit_functions() {
    let source = "import atexit, sys\nclass A:\n def __del__(self): print('del')\n\
                  atexit.register(lambda: print(sys.last_exc))\ndef f(a): 1 / 0\nf(A())";
    assert_eq!(ends(Ending::Raised, source).0, "division by zero\ndel\n");
}

#[test]
fn a_traceback_folds_repeated_lines() {
    let (_, errors) = ends(Ending::Raised, "def f(): f()\nf()");
    assert!(errors.contains("[Previous line repeated 996 more times]"), "{errors}");
}

#[test]
fn an_error_in_a_finalizer_is_reported_and_the_program_goes_on() {
    let source = "class A:\n def __del__(self): 1 / 0\nA()\nprint('on')";
    let (output, errors) = ends(Ending::Finished, source);
    assert_eq!(output, "on\n");
    assert!(errors.starts_with("Exception ignored while calling deallocator"));
}

#[test]
fn a_syntax_error_stops_the_program_before_it_starts() {
    for (source, message) in [
        ("x = 1; global x", "name 'x' is assigned to before global declaration"),
        ("def f(): x; global x", "name 'x' is used prior to global declaration"),
        ("def f(x): global x", "name 'x' is parameter and global"),
        ("def f(): global x; x: int", "annotated name 'x' can't be global"),
        ("def f(): global x; nonlocal x", "name 'x' is nonlocal and global"),
        ("def f(): nonlocal x", "no binding for nonlocal 'x' found"),
        ("def f(a, a): pass", "duplicate argument 'a' in function definition"),
        ("print(a=1, a=2)", "keyword argument repeated: a"),
        ("__debug__ = 1", "cannot assign to __debug__"),
        ("[i := 1 for i in 'a']", "cannot rebind comprehension iteration variable 'i'"),
        ("[i for i in (j := 'a')]", "in a comprehension iterable expression"),
        ("class A: [j := 1 for i in 'a']", "cannot be used in a class body"),
        ("for x in 'a':\n class A: break", "'break' outside loop"),
        ("return", "'return' outside function"),
        ("*a, *b = 'ab'", "multiple starred expressions in assignment"),
        (" x = 1", "IndentationError"),
    ] {
        let (output, errors) = ends(Ending::Raised, &format!("print(1)\n{source}"));
        assert_eq!(output, "");
        assert!(errors.contains(message), "{errors}");
    }
}

#[test]
fn getters_that_lead_back_to_themselves_raise_recursion_error() {
    for source in [
        "x = staticmethod(int)\nx.__init__(x)\nx.__isabstractmethod__",
        "p = property()\np.__init__(p)\np.__isabstractmethod__",
        "p = property()\np.__init__(p, doc='')\np.__name__",
    ] {
        let (_, errors) = ends(Ending::Raised, source);
        assert!(errors.contains("RecursionError"), "{errors}");
    }
}

#[test]
fn source_that_is_nested_or_sized_past_the_limits_is_refused() {
    for (source, what) in [
        ("-".repeat(200_000) + "1", "nested more than"),
        ("1+".repeat(100_000) + "1", "nested more than"),
        ("a.".repeat(100_000) + "a", "nested more than"),
        ("#".repeat(3_000_000), "a program of more than"),
    ] {
        let (_, errors) = ends(Ending::Unsupported, &source);
        assert!(errors.contains(what), "{what}");
    }
}

#[test]
fn a_class_given_up_by_a_finalizer_at_exit_is_freed() {
    let source = "\
calls = []
class A:
    def method(self): return calls
class B(A):
    def __del__(self):
        calls.append(1)
        if len(calls) < 3: a.__class__ = B
a, b = A(), B()";
    assert_eq!(leaks_of(source), [""; 0]);
}

#[test]
fn a_count_that_could_be_wrong_is_refused() {
    let program =
        "import sys\nclass A:\n def __add__(s, o): sys.getrefcount(o)\nA() + []";
    assert!(ends(Ending::Unsupported, program).1.contains("only have borrowed"));
}

#[test]
fn bad_bases_are_refused_if_a_metaclass_could_watch_the_error_being_worded() {
    let program = "class M(type):\n def __getattribute__(c, n): pass\n \
                   def mro(c): return super().mro()\n\
                   class A(metaclass=M): pass\nclass B(A): pass\nclass C(A, B): pass";
    assert!(ends(Ending::Unsupported, program).1.contains("bad bases"));
}

#[test]
fn a_refusal_lists_every_missing_module_and_says_what_to_do() {
    let source = "import enum, json\ndef f():\n    from socket import socket\nimport numpy.linalg";
    let (_, errors) = ends(Ending::Unsupported, source);
    let listed = "lacks json (line 1), socket (line 3), numpy (line 4).\n";
    assert!(errors.contains(listed) && errors.contains("pyobj inspect"), "{errors}");
}

#[test]
fn a_module_that_cpython_lacks_too_is_not_found() {
    let (_, errors) = ends(Ending::Raised, "import numpy");
    let wanted =
        "ModuleNotFoundError: No module named 'numpy'\nInstalled packages are not";
    assert!(errors.contains(wanted), "{errors}");
}

#[test]
fn a_trace_passes_over_the_library_unless_it_is_asked_to_go_in() {
    let source = "import copy\nclass A:\n def __copy__(s): return 1\ncopy.copy(A())";
    let steps = |library| {
        let program = Program { traced: true, library, ..Program::new("t.py", source) };
        let trace = program.capture().1.trace.unwrap();
        assert!(trace.has_library);
        Vec::from_iter(trace.steps.into_iter().map(|step| (step.line, step.text)))
    };
    let is_inside = |(_, text): &(u32, String)| text.starts_with("In `copy.py`, line ");
    let (over, inside) = (steps(false), steps(true));
    assert!(
        !over.iter().any(is_inside) && over.contains(&(3, "Run `return 1`".into()))
    );
    assert!(inside.iter().filter(|step| is_inside(step)).all(|(line, _)| *line == 4));
    assert_eq!(
        Vec::from_iter(inside.iter().filter(|step| !is_inside(step)).cloned()),
        over
    );
    assert!(inside.len() > over.len());
}
