use object_header::{toys::*, *};

fn pair() -> (Owned<Node>, Owned<Node>) {
    let (a, b) = (new_node(), new_node());
    a.next.set(b.clone().into_object());
    b.next.set(a.clone().into_object());
    (a, b)
}

#[test]
fn counting_does_not_free_a_cycle() {
    run(|| {
        let leaked = leaked_by(|| drop(pair()));
        assert_eq!(leaked.iter().map(|line| line.refcount).collect::<Vec<_>>(), [1, 1]);
    });
}

#[test]
fn one_cut_frees_a_whole_cycle() {
    run(|| assert_eq!(leaked_by(|| drop(pair().0.next.take())), []));
}

#[test]
fn an_older_object_is_not_a_leak() {
    run(|| {
        let _older = new_node();
        assert_eq!(leaked_by(|| drop(new_node())), []);
    });
}

#[test]
#[should_panic = "these objects were never freed"]
fn a_missed_decrement_fails_the_run() {
    run(|| new_int(7000).incref());
}
