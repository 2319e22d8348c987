//! Where `__doc__` comes from, and what a copy gets.

use crate::*;

fn doc(p: PyResult) -> String {
    shown(p.and_then(|p| get_attr(&p, "__doc__")))
}

#[test]
fn only_the_getter_lends_its_docstring() {
    run(|| {
        let f = documented("f", "fd")?;
        assert_eq!(doc(property(&[&f])), "'fd'");
        assert_eq!(doc(property(&[&NONE, &f, &f])), "None");
        assert_eq!(doc(property(&[&plain("n")])), "None");
        Ok(())
    });
}

#[test]
fn any_given_doc_but_none_wins() {
    run(|| {
        let f = documented("f", "fd")?;
        for (given, expected) in [(string(""), "''"), (int(5), "5"), (none(), "'fd'")] {
            assert_eq!(doc(property(&[&f, &NONE, &NONE, &given])), expected);
        }
        Ok(())
    });
}

#[test]
fn a_borrowed_docstring_follows_the_getter_and_a_given_one_stays() {
    run(|| {
        let (f, g, n) = (documented("f", "fd")?, documented("g", "gd")?, plain("n"));
        let swap = |args: &[&PyObject], new: &PyObject| {
            doc(property(args).and_then(|p| call_method(&p, "getter", &[new])))
        };
        assert_eq!(swap(&[&f], &g), "'gd'");
        assert_eq!(swap(&[&f], &n), "None");
        assert_eq!(swap(&[&n], &g), "'gd'");
        assert_eq!(swap(&[&f, &NONE, &NONE, &string("x")], &g), "'x'");
        Ok(())
    });
}

#[test]
fn an_assigned_docstring_is_copied_only_if_none_was_borrowed() {
    run(|| {
        for (getter, expected) in
            [(documented("f", "fd")?, "'fd'"), (plain("n"), "'x'")]
        {
            let p = property(&[&getter])?;
            set_attr(&p, "__doc__", &string("x"))?;
            assert_eq!(attr(&p, "__doc__"), "'x'");
            assert_eq!(doc(call_method(&p, "setter", &[&getter])), expected);
        }
        Ok(())
    });
}

#[test]
fn a_docstring_can_be_deleted_twice() {
    run(|| {
        let p = property(&[&*documented("f", "fd")?])?;
        del_attr(&p, "__doc__")?;
        del_attr(&p, "__doc__")?;
        assert_eq!(attr(&p, "__doc__"), "None");
        Ok(())
    });
}
