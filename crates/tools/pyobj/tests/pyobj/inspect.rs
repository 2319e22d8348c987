use std::fs;
use std::process::{Command, Stdio};

use regex::Regex;
use tempfile::TempDir;

use crate::pythons::{PYTHONS, SUPPORTED, python};
use crate::{assert_fails, outcome};

pub const FILE: &str = "it's my \u{e9}xample.py";

/// A folder with a space in its name, holding one file.
pub fn folder_with(name: &str, source: &str) -> TempDir {
    let folder = TempDir::with_prefix("pyobj test ").unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    folder
}

#[track_caller]
pub fn printed(command: &mut Command) -> String {
    let outcome = outcome(command);
    assert_eq!((outcome.code, outcome.stderr.as_str()), (Some(0), ""), "{command:?}");
    outcome.stdout
}

/// The report with its columns closed up.
#[track_caller]
pub fn read(version: &str, source: &str, expression: &str) -> String {
    let folder = folder_with(FILE, source);
    let mut command = python(version).inspect(&["--file", FILE, expression]);
    closed_up(&printed(command.current_dir(&folder).env("TMPDIR", folder.path())))
}

pub fn closed_up(report: &str) -> String {
    Regex::new(" +").unwrap().replace_all(report, " ").into_owned()
}

/// The path of one of the files in `programs/`.
pub fn program(name: &str) -> String {
    format!("{}/tests/pyobj/programs/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[track_caller]
pub fn assert_has(report: &str, parts: &[&str]) {
    for part in parts {
        assert!(report.contains(part), "no {part:?} in\n{report}");
    }
}

/// The file prints what Python itself says, and the report must then say the same.
#[track_caller]
pub fn assert_agrees(version: &str, source: &str, expression: &str) {
    let text = read(version, &format!("{source}\nprint('----')"), expression);
    let (expected, report) = text.split_once("----").unwrap();
    assert!(!expected.is_empty());
    assert_has(report, &expected.lines().collect::<Vec<_>>());
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_big_integer_is_read_digit_by_digit() {
    let source = "
n = -3**100
print(f'int at {id(n):#x}\\nsize: {n.__sizeof__()} bytes\\nvalue: {n}')
print(f'8..16 ob_type {id(int):#x}\\n16..24 lv_tag 50 (6 digits, negative)')
for i in range(6):
    print(f'{24 + 4*i}..{28 + 4*i} ob_digit[{i}] {-n >> 30*i & 2**30 - 1}')";
    for version in SUPPORTED {
        assert_agrees(version, source, "n");
        assert_has(&read(version, "", "-2**70"), &["value: -1180591620717411303424"]);
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_property_leads_to_its_accessors() {
    let source = "
class Circle:
    @property
    def radius(self): 'How far.'
    @radius.setter
    def radius(self, value): pass
p = Circle.radius
print(f'16..24 prop_get {id(p.fget):#x} function\\n24..32 prop_set {id(p.fset):#x}')
print(f'32..40 prop_del NULL\\n40..48 prop_doc {id(p.__doc__):#x} str')
print(f'48..56 prop_name {id(\"radius\"):#x} str\\n56..60 getter_doc 1')";
    for version in SUPPORTED {
        assert_agrees(version, source, "p");
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn the_count_and_a_tuples_items_are_found_in_each_version() {
    let source = "
import sys
t = tuple([7000, 2.5, None])
others, at, width = [t] * 40, tuple.__basicsize__, 8
if sys.version_info >= (3, 14):
    print(f'24..32 ob_hash {hash(t)}')
    width = 4
print(f'0..{width} ob_refcnt {sys.getrefcount(t)}\\nsize: {sys.getsizeof(t)} bytes')
for i, item in enumerate(t):
    print(f'{at + 8*i}..{at + 8*i + 8} ob_item[{i}] {id(item):#x}')";
    for version in SUPPORTED {
        assert_agrees(version, source, "t");
        assert_has(&read(version, "", "None"), &["(immortal)"]);
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_slot_is_credited_to_the_class_that_filled_it() {
    let source = "
class Base(int):
    def __repr__(self): pass
    def __call__(self): pass
class Mixin:
    def __len__(self): pass
    def __await__(self): pass
class Child(Base, Mixin):
    def __repr__(self): pass";
    for version in SUPPORTED {
        let report = read(version, source, "Child(5)");
        assert_has(&report, &["(MRO: Child, Base, int, Mixin, object)", "value: 5"]);
        for (slot, class) in [
            ("tp_repr", "Child"),
            ("tp_call", "Base"),
            ("nb_add", "int"),
            ("sq_length", "Mixin"),
            ("mp_length", "Mixin"),
            ("am_await", "Mixin"),
            ("tp_init", "object"),
        ] {
            let group = report.split(" from ").find(|group| group.contains(slot));
            assert!(group.unwrap().starts_with(class), "{slot} in\n{report}");
        }
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn awkward_objects_are_not_misread() {
    let source = "
class Liar(type):
    __mro__ = __dict__ = property(lambda cls: 1 / 0)
class tuple(metaclass=Liar):
    __class__ = int";
    for version in SUPPORTED {
        assert!(!read(version, source, "tuple()").contains("ob_size"));
        for (expression, part) in [
            ("__import__('sys')._getframe()", "not counted: its items"),
            ("__import__('time').gmtime()", "size: at least"),
            ("int", "32..40 tp_basicsize 24"),
            ("[]", "24..32 ob_item NULL"),
            ("0", "size: 28 bytes"),
            ("(0,) * 10**6", "only the first 16 of 1000000 items are shown"),
            ("1 << 3 * 10**7", "only the first 16 of 1000001 digits are shown"),
        ] {
            assert_has(&read(version, "", expression), &[part]);
        }
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn the_file_runs_as_a_script_and_can_import_its_neighbours() {
    // pyobj has a script with one of these names, and imports a module with the other.
    let folder = folder_with("probe.py", "from platform import x");
    fs::write(folder.path().join("platform.py"), "x = 7000").unwrap();
    let file = folder.path().join(FILE);
    fs::write(
        &file,
        "\u{feff}from probe import x\r\nprint(__name__, __builtins__)\r\n",
    )
    .unwrap();
    let report = printed(python("3.14").inspect(&["x", "--file"]).arg(file));
    assert_has(&report, &["__main__ <module", "value: 7000"]);
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn each_failure_has_its_exit_code() {
    let folder = folder_with(FILE, "x = (");
    let fails = |args: &[&str], code, message| {
        assert_fails(python("3.14").inspect(args).current_dir(&folder), code, message);
    };
    fails(&["1/0"], 1, "ZeroDivisionError: division by zero");
    fails(&["'''\")"], 1, "the expression raised SyntaxError");
    fails(&["__import__('os')._exit(0)"], 1, "ended with nothing read");
    fails(&["--file", FILE, "1"], 1, "xample.py raised SyntaxError");
    fails(&["--file", "absent.py", "1"], 2, "cannot read absent.py");
    fails(&["--file", ".", "1"], 2, "cannot read .");
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn a_closed_pipe_ends_it_quietly() {
    for expression in ["1", "[print(n) for n in range(10**9)]"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        printed(python("3.14").inspect(&[expression]).stdout(Stdio::from(writer)));
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn old_builds_are_refused_before_anything_runs() {
    for old in PYTHONS.iter().filter(|python| python.too_old) {
        assert_fails(&mut old.inspect(&["print(1)"]), 3, "which is too old");
        assert_fails(&mut old.inspect(&["1"]), 3, &format!("CPython {}.", old.version));
    }
}

/// These builds are rare, so 3.14 is made to give the answers that they would.
#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn an_interpreter_that_claims_to_be_another_build_is_refused() {
    for (disguise, name) in [
        ("platform.python_implementation = lambda: 'PyPy'", "not CPython"),
        ("struct.calcsize = lambda format: 4", "a 32-bit build"),
        ("sys.getobjects = None", "a trace-refs build"),
        ("sys.gettotalrefcount = None", "a debug build"),
        ("sys.byteorder = 'big'", "a big-endian build"),
        ("sys.version_info = (3, 16, 0, 'final', 0)", "too new"),
        (
            "sys.version_info = (3, 13, 0, 'final', 0)\nimport sysconfig\n\
             sysconfig.get_config_var = lambda name: 1",
            "an early free-threaded build",
        ),
        ("sys.version_info = (3, 14, 0, 'alpha', 1)", "a pre-release"),
        ("sys.modules['ctypes'] = None", "cannot load the library"),
    ] {
        let source = format!("import platform, struct, sys\n{disguise}");
        let folder = folder_with("sitecustomize.py", &source);
        let mut command = python("3.14").inspect(&["print(1)"]);
        assert_fails(command.env("PYTHONPATH", folder.path()), 3, name);
    }
}
