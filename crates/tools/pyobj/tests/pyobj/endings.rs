//! `pyobj inspect --file`, on files that do not run to their end.

use crate::inspect::{FILE, assert_has, folder_with};
use crate::outcome;
use crate::pythons::readable;

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn the_object_is_read_however_the_file_ends() {
    for python in readable() {
        for (ending, code, complaint) in [
            ("1 / 0", 1, "ZeroDivisionError: division by zero"),
            ("sys.exit('no good')", 1, "SystemExit: no good"),
            ("sys.exit(3)", 1, "SystemExit: 3"),
            ("raise KeyboardInterrupt", 130, "KeyboardInterrupt"),
            ("sys.exit()", 0, ""),
            ("sys.stdout.close()", 0, ""),
        ] {
            let folder = folder_with(FILE, &format!("import sys\nx = 7000\n{ending}"));
            let mut command = python.inspect(&["--file", FILE, "x"]);
            let ended = outcome(command.current_dir(&folder));
            assert_eq!(ended.code, Some(code), "{ended:?}");
            assert_has(&ended.stdout, &["value: 7000"]);
            if code == 0 {
                assert_eq!(ended.stderr, "");
            } else {
                assert_has(&ended.stderr, &["Traceback", "line 3", complaint]);
                assert!(!ended.stderr.contains("probe.py"), "{ended:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs PYOBJ_TEST_PYTHONS"]
fn printing_the_traceback_does_not_collect_the_cycle_in_question() {
    let source = "
import gc
class Node: pass
gc.collect()
gc.set_threshold(20)
node = Node()
node.next = node
del node
1 / 0";
    let folder = folder_with(FILE, source);
    for python in readable() {
        let mut command =
            python.inspect(&["-f", FILE, "--holders", "--instance", "Node"]);
        assert_has(&outcome(command.current_dir(&folder)).stdout, &["Only a cycle"]);
    }
}
