//! Writing the model's own functions, and running Python on them.

use super::*;

const DECREF: &str = "model/1-object-header/decref.rs";

/// Puts the book's answer in a stage's file, with `statement` at the start of its body.
fn solve_with(dir: &Path, file: &str, statement: &str) {
    let name = Path::new(file).file_stem().unwrap().to_str().unwrap();
    let answer = study(dir, &["solution", name]).says(0, "fn ").1;
    let body = answer.find("fn ").and_then(|at| Some(at + answer[at..].find("{\n")?));
    let (head, body) = answer.split_at(body.unwrap() + 2);
    fs::write(dir.join(file), format!("{head}{statement}\n{body}")).unwrap();
}

#[test]
fn a_stage_may_be_solved_out_of_turn_and_with_a_helper() {
    let dir = learner("stage");
    study(&dir, &["build"]).says(1, "slim_int is not solved").says(1, "todo!()");
    solve_with(&dir, DECREF, "nothing();");
    study(&dir, &["build", "decref"])
        .says(1, &format!("--> {DECREF}:4"))
        .says(1, "The cure: Many of Python's functions");
    let work = read(dir.join(DECREF)) + "fn nothing() {}\n";
    fs::write(dir.join(DECREF), &work).unwrap();
    study(&dir, &["build"]).says(0, "decref is solved").says(0, "Next is owned_clone");
    study(&dir, &["list"]).says(0, "solved   decref").says(0, "1 of ");
    study(&dir, &["hint"]).says(0, "Hint 1 of 3 for owned_clone");
    assert_eq!(read(dir.join(DECREF)), work);
}

#[test]
fn each_way_of_going_wrong_is_called_by_its_name() {
    let dir = learner("faults");
    let faults = [
        ("int_add", "std::mem::forget(new_int(5000));", "a leak"),
        ("decref", "while std::hint::black_box(true) {}", "never ends"),
        ("decref", "assert!(std::hint::black_box(false));", "panicked"),
        ("int_add", "unsafe { decref(new_int(5000).as_ptr()) };", "freed twice"),
    ];
    for (name, statement, report) in faults {
        solve_with(&dir, &format!("model/1-object-header/{name}.rs"), statement);
        let mut build = tool();
        Outcome::of(build.args(["build", name]).env("STUDY_TIMEOUT", "2"), &dir)
            .says(1, report);
    }
}

#[test]
#[ignore = "builds the interpreter, which takes a minute"]
fn python_runs_on_the_learners_functions() {
    let dir = learner("run");
    let file = "model/3-number-methods/float_add.rs";
    fs::write(dir.join("sum.py"), "for i in range(200):\n    x = i + 0.5\nprint(x)\n")
        .unwrap();
    solve_with(&dir, file, "eprintln!(\"mine\");");
    let unsolved = study(&dir, &["run", "sum.py"]).says(0, "float_add is not solved");
    assert!(!unsolved.says(0, "0 of the course's").1.contains("mine"));

    study(&dir, &["build", "float_add"]).says(0, "is solved");
    let ran = study(&dir, &["run", "sum.py"]).says(0, "199.5").says(0, "1 of the");
    assert_eq!(ran.1.matches("mine\n").count(), 200, "a short cut went round it");

    solve_with(&dir, "model/3-number-methods/number_index.rs", "");
    study(&dir, &["build", "number_index"])
        .says(0, "So does CPython.")
        .says(0, "still the book's: answered, ");
    fs::write(dir.join("sum.py"), "1 + None").unwrap();
    study(&dir, &["run", "sum.py"]).says(1, "TypeError").says(1, "2 of the");
    study(&dir, &["run", "absent.py"]).says(2, "absent.py");
}
