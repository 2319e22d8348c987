use crate::{assert_fails, outcome, pyobj};

#[test]
fn the_help_gives_examples_and_exit_codes() {
    let help = outcome(pyobj().args(["inspect", "--help"]));
    assert_eq!(help.code, Some(0));
    assert!(help.stdout.contains("pyobj inspect '2**70'"));
    assert!(help.stdout.contains("3  unsupported"));
}

#[test]
fn inspect_needs_an_expression() {
    assert_fails(pyobj().arg("inspect"), 2, "<EXPRESSION>");
}

#[test]
fn a_missing_interpreter_is_named() {
    let args = ["inspect", "--python", "./no-such-python", "1"];
    assert_fails(pyobj().args(args), 2, "cannot run ./no-such-python");
}

#[test]
fn a_program_that_is_not_python_is_named() {
    let args = ["inspect", "--python", env!("CARGO_BIN_EXE_pyobj"), "1"];
    assert_fails(pyobj().args(args), 2, "did not run as Python");
}
