//! `pyobj run` and `pyobj trace`.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use tempfile::NamedTempFile;

use crate::{Outcome, assert_fails, outcome, pyobj};

pub fn saved(program: impl AsRef<[u8]>) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(program.as_ref()).unwrap();
    file
}

pub fn command(arguments: &[&str], file: &NamedTempFile) -> Command {
    let mut command = pyobj();
    command.args(arguments).arg(file.path());
    command
}

pub fn on(arguments: &[&str], program: &str) -> Outcome {
    outcome(&mut command(arguments, &saved(program)))
}

#[test]
fn a_program_comes_from_a_file_or_from_standard_input() {
    let file = saved("print(1 + 2.5)\n");
    let piped = outcome(pyobj().args(["run", "-"]).stdin(file.reopen().unwrap()));
    for result in [outcome(&mut command(&["run"], &file)), piped] {
        assert_eq!(
            (result.code, &*result.stdout, &*result.stderr),
            (Some(0), "3.5\n", "")
        );
    }
}

#[test]
fn a_program_has_its_arguments_and_imports_from_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let main = folder.path().join("main.py");
    std::fs::write(folder.path().join("shapes.py"), "sides = 4").unwrap();
    std::fs::write(&main, "import shapes, sys\nprint(shapes.sides, sys.argv[1:])")
        .unwrap();
    for words in [&["run"][..], &["run", "--no-specialise"], &["trace"]] {
        let result = outcome(pyobj().args(words).arg(&main).args(["a b", "--", "-v"]));
        assert!(result.stdout.contains("4 ['a b', '-v']\n"), "{result:?}");
    }
    let mut piped = pyobj();
    piped.args(["run", "-"]).stdin(std::fs::File::open(main).unwrap());
    assert_eq!(outcome(piped.current_dir(&folder)).stdout, "4 []\n");
}

/// The expected text is CPython 3.14's.
#[test]
fn packages_import_relatively_in_circles_and_with_a_star() {
    let folder = project(&[
        ("shop/__init__.py", "__all__ = ['till']\nrate = 2"),
        ("shop/till.py", "from . import rate, stock\ntotal = rate * stock.count"),
        (
            "shop/stock.py",
            "\u{feff}from . import till\r\nprint(hasattr(till, 'total'))\r\ncount = 3\r\n\
             try: from .. import street\r\nexcept ImportError as error: print(error)",
        ),
        ("bare/names.py", "shown = 1\n_hidden = 2"),
        ("broken.py", "print('tried')\n1 / 0"),
        (
            "main.py",
            "import sys\nfrom shop import *\nfrom bare.names import *\n\
             print(till.total, till.__package__, shown, '_hidden' in globals())\n\
             for name in 'broken', 'broken', 'shop.door':\n \
             try: __import__(name)\n \
             except Exception as error: print(error, name in sys.modules)",
        ),
    ]);
    let result = outcome(pyobj().arg("run").arg(folder.path().join("main.py")));
    assert_eq!(
        result.stdout,
        "False\nattempted relative import beyond top-level package\n6 shop 1 False\n\
         tried\ndivision by zero False\ntried\ndivision by zero False\n\
         No module named 'shop.door' False\n"
    );
}

fn project(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, source).unwrap();
    }
    folder
}

/// The expected text is CPython 3.14's.
#[test]
fn several_files_name_each_other_and_end_in_the_order_that_they_began() {
    let folder = project(&[
        ("loud.py", "class Loud(str):\n def __del__(self): print(self)"),
        ("shop/__init__.py", ""),
        (
            "shop/till.py",
            "import loud, shop.stock\nx = loud.Loud('till')\ndef ring(): pass",
        ),
        (
            "shop/stock.py",
            "import loud, shop\nx = loud.Loud('stock')\n\
             try: shop.till\nexcept AttributeError as error: print(error)",
        ),
        (
            "main.py",
            "import sys\nsys.path[0] = '.'\nimport shop.till\n\
             print(shop.__file__.startswith('.'))\nfrom shop.till import rinng",
        ),
    ]);
    let result = outcome(pyobj().args(["run", "main.py"]).current_dir(&folder));
    assert_eq!(
        result.stdout,
        "cannot access submodule 'till' of module 'shop' \
         (most likely due to a circular import)\nFalse\ntill\nstock\n"
    );
    assert!(result.stderr.ends_with("till.py)\n"), "{result:?}");
}

/// The expected text is CPython 3.14's.
#[test]
fn a_file_beside_the_script_hides_any_module_that_is_not_part_of_cpython_itself() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["dis", "tokenize", "importlib", "math", "enum", "os", "abc", "time"];
    for name in names {
        let text = "# A comment\rprint(__name__)\r";
        std::fs::write(folder.path().join(name).with_extension("py"), text).unwrap();
    }
    let main = folder.path().join("main.py");
    std::fs::write(&main, format!("import {}", names.join(", "))).unwrap();
    let result = outcome(pyobj().arg("run").arg(main));
    assert_eq!(result.stdout, "dis\ntokenize\nimportlib\nmath\nenum\n", "{result:?}");
}

#[test]
fn crlf_a_byte_order_mark_tabs_and_other_scripts_change_nothing() {
    let result =
        on(&["run"], "\u{feff}if 1:\r\n\tимя = '''a\r\nb'''\r\n\tprint(repr(имя))\r\n");
    assert_eq!(result.stdout, "'a\\nb'\n");
}

#[test]
fn an_exception_exits_1_with_a_traceback_after_the_output() {
    let result = on(&["run"], "def f():\n    return 1 // 0\nprint('before')\nf()\n");
    assert_eq!((result.code, &*result.stdout), (Some(1), "before\n"));
    assert!(result.stderr.starts_with("Traceback (most recent call last):\n"));
    assert!(result.stderr.contains(", line 4, in <module>\n    f()\n"));
    assert!(result.stderr.ends_with(
        ", line 2, in f\n    return 1 // 0\nZeroDivisionError: division by zero\n"
    ));
    assert_fails(
        &mut command(&["run"], &saved("print(1)\nx = = 2\n")),
        1,
        "SyntaxError",
    );
}

#[test]
fn a_file_that_cannot_be_read_exits_2() {
    assert_fails(pyobj().args(["run", "nowhere.py"]), 2, "cannot read nowhere.py");
    assert_fails(&mut command(&["run"], &saved(b"print('caf\xe9')")), 2, "UTF-8");
    assert_fails(
        &mut command(&["trace", "--line", "9"], &saved("pass\n")),
        2,
        "has no line 9",
    );
}

#[test]
fn something_unsupported_exits_3_and_cannot_be_caught() {
    let file =
        saved("try:\n    import socket\nexcept BaseException:\n    print('caught')\n");
    assert_fails(
        &mut command(&["run"], &file),
        3,
        "line 2\n    import socket\nUnsupported: the module socket",
    );
}

#[test]
fn a_closed_pipe_ends_an_endless_program_quietly() {
    let file = saved("while True:\n    print('again')\n");
    let mut child = command(&["run"], &file)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 6]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn a_trace_is_a_tree_of_decisions_with_their_c_functions() {
    let tree = on(&["trace"], "1 + 2.5\n").stdout;
    let expected = [
        "   1  Run `1 + 2.5`",
        "   1    Work out `1 + 2.5`.  [binary_op1]",
        "   1      Try the `+` slot of `int`.  [binary_op1]",
    ];
    let steps = tree.lines().filter(|line| line.starts_with("   1"));
    assert_eq!(steps.take(3).collect::<Vec<_>>(), expected);
    assert!(tree.contains("`NotImplemented`") && tree.contains("The result is `3.5`."));
}

#[test]
fn one_line_can_be_traced_with_what_it_calls_however_late_it_comes() {
    let program = "def f():\n    print('in f')\nfor i in range(9000):\n    pass\nf()\nprint('end')\n";
    let whole = on(&["trace"], program);
    assert!(whole.stderr.contains("only the first 5000 steps"), "{}", whole.stderr);
    assert!(whole.stdout.ends_with("> in f\n      > end\n"));
    let tree = on(&["trace", "--line", "5"], program).stdout;
    assert!(
        tree.starts_with("   5  Run `f()`\n") && tree.contains("> in f\n"),
        "{tree}"
    );
    assert!(!tree.contains("range") && !tree.contains("end"), "{tree}");
}

#[test]
fn a_json_trace_has_the_output_the_steps_and_the_objects() {
    let text = on(&["trace", "--json"], "a = [2.5]\nb = a\nprint(b)\n").stdout;
    let trace: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&trace["ending"], &trace["output"]),
        (&"finished".into(), &"[2.5]\n".into())
    );
    let last = trace["steps"].as_array().unwrap().last().unwrap();
    let list = &trace["objects"][last["objects"][0].as_u64().unwrap() as usize];
    assert_eq!((&list["names"], &list["count"]), (&["a", "b"].into(), &2.into()));
}

#[test]
fn a_stray_character_is_named_by_its_number() {
    for (program, message) in [
        ("x =\u{a0}1\n", "SyntaxError: invalid non-printable character U+00A0"),
        ("x = 1℃\n", "SyntaxError: invalid character '℃' (U+2103)"),
    ] {
        assert_fails(&mut command(&["run"], &saved(program)), 1, message);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_a_memory_error_and_loses_no_output() {
    let file =
        saved("print('begun')\nrows = []\nwhile True: rows.append([0] * 9999999)");
    // The smaller cap leaves no room even for the program's stack.
    for (kilobytes, printed) in [("700000", "begun\n"), ("200000", "")] {
        let script = r#"ulimit -v "$0" && exec "$1" run "$2""#;
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, kilobytes])
            .arg(pyobj().get_program())
            .arg(file.path());
        let result = outcome(&mut shell);
        assert_eq!((result.code, &*result.stdout), (Some(1), printed), "{result:?}");
        assert!(result.stderr.starts_with("MemoryError"), "{result:?}");
    }
}

#[test]
fn a_coding_line_says_how_to_read_the_file() {
    let printed = |file: &[u8]| outcome(&mut command(&["run"], &saved(file))).stdout;
    assert_eq!(
        printed(b"# -*- coding: latin-1 -*-\nprint(ascii('\xe9\x80'))"),
        "'\\xe9\\x80'\n"
    );
    assert_eq!(
        printed(b"#!python\r\n# vim: fileencoding=cp1252\r\nprint('\x80')"),
        "\u{20ac}\n"
    );
    assert_eq!(printed(b"# coding: gbk\nprint('\xc4\xe3')"), "\u{4f60}\n");
    assert_eq!(printed("x = 1\n# coding: latin-1\nprint(len('é'))".as_bytes()), "1\n");
    for (file, cause) in
        [("# coding: ascii\n'é'", "not valid ascii"), ("# coding: x", "encoding x")]
    {
        assert_fails(&mut command(&["run"], &saved(file)), 2, cause);
    }
}

#[test]
fn a_program_chooses_its_exit_code() {
    for (argument, code) in
        [("42", 42), ("True", 1), ("-1", 255), ("256", 0), ("'no'", 1)]
    {
        let program = format!("import sys\nsys.exit({argument})");
        assert_eq!(on(&["run"], &program).code, Some(code), "{argument}");
    }
}

#[test]
fn standard_error_keeps_its_order_and_its_last_word() {
    let program = "import sys\nfor i in range(3000):\n    print('out')\n    \
                   print('e' * 99, file=sys.stderr)\n1 / 0";
    let (file, both) = (saved(program), NamedTempFile::new().unwrap());
    let [out, err] = [(); 2].map(|()| both.as_file().try_clone().unwrap());
    command(&["run"], &file).stdout(out).stderr(err).status().unwrap();
    let text = std::fs::read_to_string(both.path()).unwrap();
    assert!(text.starts_with(&format!("out\n{}\n", "e".repeat(99)).repeat(3000)));
    let traced =
        on(&["trace"], "import sys\nsys.stderr.write('e' * 200000)\n1 / 0").stderr;
    assert!([text, traced].iter().all(|text| text.ends_with("division by zero\n")));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_runs_finally_and_loses_no_output() {
    let program = "import sys\nprint('before')\ntry:\n    sys.stderr.write('!')\n    \
                   for _ in range(10**9): pass\nfinally:\n    print('finally')";
    let file = saved(program);
    // A job in the background ignores Ctrl-C, and so would the programs that it starts.
    let mut child = Command::new("env")
        .args(["--default-signal=INT", env!("CARGO_BIN_EXE_pyobj"), "run"])
        .arg(file.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(
        (ended.status.code(), &*ended.stdout),
        (Some(130), &b"before\nfinally\n"[..])
    );
    assert!(ended.stderr.ends_with(b"KeyboardInterrupt\n"));
}

#[test]
fn a_functions_docstring_is_not_a_step() {
    let tree =
        on(&["trace", "--line", "4"], "def f():\n 'words'\n return 1\nf()").stdout;
    assert!(tree.contains("return 1") && !tree.contains("words"), "{tree}");
}
