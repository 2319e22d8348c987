//! `pyobj trace`: choosing a part of a long run, and what it shows of one.

use serde_json::{Value, json};

use crate::assert_fails;
use crate::run::{command, on, saved};

const LONG: &str = "\
def share(n):
    return 6000 // (3000 - n)
for n in range(4000):
    print(share(n))
";

/// The lines that are steps, with runs of spaces made one.
fn steps(tree: &str) -> Vec<String> {
    let lines = tree.lines().filter(|line| !line.starts_with("      "));
    lines.map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}

fn json(arguments: &[&str], program: &str) -> Value {
    let text = on(&[&["trace", "--json"], arguments].concat(), program).stdout;
    serde_json::from_str(&text).unwrap()
}

#[test]
fn one_time_of_a_line_is_chosen_by_its_number_or_as_the_last() {
    let tree = on(&["trace", "--line", "4", "--time", "3000"], LONG).stdout;
    assert_eq!(steps(&tree)[0], "4 Run `print(share(n))` (time 3000 of 3001)");
    assert!(tree.contains("> 6000\n") && !tree.contains("> 3000\n"), "{tree}");
    let tree = on(&["trace", "--line", "2", "--time", "last"], LONG).stdout;
    assert!(steps(&tree)[0].ends_with("(time 3001 of 3001)"), "{tree}");
}

#[test]
fn a_place_that_is_never_reached_is_explained() {
    for (arguments, program, note) in [
        (&["--line", "2", "--time", "3002"][..], LONG, "line 2 ran only 3001 times"),
        (
            &["--line", "2", "--time", "last"],
            "if not 1:\n  x",
            "no statement on line 2 was run",
        ),
        (&["--error"], "print(1)", "no error ended the program"),
        (&["--from", "99"], "print(1)", "ended before mark 99"),
    ] {
        let result = on(&[&["trace"], arguments].concat(), program);
        assert!(result.stdout.is_empty() && result.stderr.contains(note), "{result:?}");
    }
    for arguments in [&["--time", "1"][..], &["-l", "1", "-t", "0"], &["-l", "1", "-e"]]
    {
        let arguments = [&["trace"], arguments].concat();
        assert_fails(&mut command(&arguments, &saved("pass")), 2, "error:");
    }
}

#[test]
fn a_trace_can_start_at_the_statement_that_failed() {
    let result = on(&["trace", "--error"], LONG);
    let steps = steps(&result.stdout);
    assert_eq!(steps[0], "2 Run `return 6000 // (3000 - n)` (time 3001 of 3001)");
    assert!(steps.last().unwrap().contains("nothing caught the `ZeroDivisionError`"));
    assert_eq!((result.code, result.stderr.matches("Traceback").count()), (Some(1), 1));
}

#[test]
fn a_full_trace_says_how_to_go_on_from_where_it_stopped() {
    let first = on(&["trace"], LONG);
    let (_, rest) = first.stderr.split_once("--from ").unwrap();
    let next = on(&["trace", "--from", rest.trim().trim_end_matches('.')], LONG);
    let (before, after) = (steps(&first.stdout), steps(&next.stdout));
    assert!(before[before.len() - 10..].contains(&after[0]), "{}", after[0]);
    let each_time = on(&["trace", "--line", "2"], LONG).stderr;
    assert!(each_time.contains("line's 3001 times with --time"), "{each_time}");
}

#[test]
fn json_says_how_often_each_line_ran_and_where_the_error_is() {
    let trace = json(&["--error"], LONG);
    assert_eq!(trace["runs"], json!([1, 3001, 1, 3001]));
    let step = &trace["steps"][trace["failure"]["step"].as_u64().unwrap() as usize];
    assert_eq!((&trace["failure"]["line"], &step["line"]), (&json!(2), &json!(2)));
}

/// The names of the rows of the box for `x`, at the first operation of a line, and of
/// those behind its "more", and how many are not listed.
fn rows_of_x(program: &str, line: &str) -> (Vec<String>, usize, Value) {
    let trace = json(&["--line", line], program);
    let shown = trace["steps"][1]["objects"].as_array().unwrap().iter();
    let mut objects = shown.map(|i| &trace["objects"][i.as_u64().unwrap() as usize]);
    let x = objects.find(|object| object["names"] == json!(["x"])).unwrap();
    let names = x["fields"].as_array().unwrap().iter();
    (
        names.map(|row| row[0].as_str().unwrap().into()).collect(),
        x["more"].as_array().map_or(0, Vec::len),
        x["unlisted"].clone(),
    )
}

#[test]
fn the_row_that_a_line_is_about_is_never_left_out_of_a_picture() {
    let instance =
        "class A: pass\nx = A()\nfor i in range(5000): setattr(x, f'a{i}', i)\n";
    for (program, row) in [
        (&*format!("{instance}x.a9"), ".a9"),
        (&format!("{instance}x.a4500"), ".a4500"),
        (&format!("{instance}getattr(x, 'a4500')"), ".a4500"),
        ("x = {str(i): i for i in range(5000)}\nk = str(4500)\n\nx[k]", "['4500']"),
        ("x = list(range(5000))\n\n\nx[-2]", "[4998]"),
        ("x = {i: i for i in range(5000)}\n\n\nx[4500]", "[4500]"),
    ] {
        let (shown, more, unlisted) = rows_of_x(program, "4");
        assert!(shown.iter().any(|name| name == row), "{row} is not in {shown:?}");
        // Besides `ob_type` and the `…`, every row is accounted for.
        assert_eq!(json!(5000 - (shown.len() - 2) - more), unlisted, "{program}");
    }
}

#[test]
fn other_objects_do_not_crowd_out_the_class_that_has_the_attribute() {
    let program = "\
class Far: wanted = 1
class Middle(Far): pass
class Near(Middle): pass
x = Near()
x.a, x.b, x.c, x.d, x.e, x.f, x.g = [], [], [], [], [], [], []
a, b, c, d, e, f, g, h, i = [], [], [], [], [], [], [], [], []
x.wanted
";
    let trace = json(&["--line", "7"], program);
    for step in trace["steps"].as_array().unwrap() {
        let shown = step["objects"].as_array().unwrap().iter();
        let mut objects =
            shown.map(|i| &trace["objects"][i.as_u64().unwrap() as usize]);
        assert!(objects.any(|object| object["label"] == "class Far"), "{step}");
    }
}

#[test]
fn inherited_slots_are_drawn_under_their_own_names() {
    let program = "\
class A: __slots__ = ('a',)
class B(A): __slots__ = ('b',)
x = B(); x.a = 'first'; x.b = 'second'
x
";
    let trace = json(&["--line", "4"], program);
    let x =
        &trace["objects"][trace["steps"][0]["objects"][0].as_u64().unwrap() as usize];
    let rows = x["fields"].as_array().unwrap();
    assert!(rows.contains(&json!(["a", "'first'", null])), "{x}");
    assert!(rows.contains(&json!(["b", "'second'", null])), "{x}");
}

#[test]
fn a_line_leads_with_its_answer_and_keeps_its_routine_steps_until_asked() {
    let program = "class A: x = 1\nA().x\n";
    let tree = on(&["trace", "--line", "2"], program).stdout;
    let lines = Vec::from_iter(tree.lines().map(str::trim));
    assert!(
        lines[1].starts_with("* ") && lines[2].starts_with("In the book: "),
        "{tree}"
    );
    let whole = on(&["trace", "--line", "2", "--routine"], program).stdout;
    assert!(whole.contains("Allocate") && !tree.contains("Allocate"), "{whole}");
}

#[test]
fn a_chosen_place_starts_at_the_margin_however_deep_it_is() {
    let program =
        "def f():\n  print('in')\ndef g():\n  print('other')\n  f()\nf()\ng()\n";
    let tree = on(&["trace", "--line", "2"], program).stdout;
    assert_eq!(tree.matches("   2  Run `print").count(), 2, "{tree}");
    assert!(tree.matches("> in").count() == 2 && !tree.contains("other"), "{tree}");
    let tree = on(&["trace", "--error"], "def f(): f()\nf()\n").stdout;
    assert!(tree.starts_with("   1  Run `f()`"), "{tree}");
}

#[test]
fn a_line_can_be_chosen_however_the_lines_end() {
    for ending in ["\n", "\r\n", "\r"] {
        let tree =
            on(&["trace", "--line", "2"], &["x = 1", "y = x"].join(ending)).stdout;
        assert!(tree.contains("Run `y = x`"), "{tree}");
    }
}
