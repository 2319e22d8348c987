use classes::*;

use super::exercise::*;

/// Checks one class statement. `Left` and `Right` derive from `type`, and `Both` from
/// the two of them. Each base is given by the name of its metaclass.
fn check(wanted: &str, bases: &[&str], answer: &str, why: &str) {
    run(|| {
        let left = new_class("Left", &[TYPE_TYPE], &[])?;
        let right = new_class("Right", &[TYPE_TYPE], &[])?;
        let both = new_class("Both", &[&left, &right], &[])?;
        let all: [&PyTypeObject; 4] = [TYPE_TYPE, &left, &right, &both];
        let named = |name: &str| *all.iter().find(|ty| ty.name() == name).unwrap();
        let base =
            |meta: &&str| call(named(meta), &[&string("B"), &tuple([]), &*dict(&[])?]);
        let made = bases.iter().map(base).collect::<PyResult<Vec<_>>>()?;
        let got = match winner(named(wanted), borrow_all(&made)) {
            Ok(metaclass) => metaclass.name(),
            Err(error) => error.class().name(),
        };
        let what = format!("metaclass={wanted}, with bases whose types are {bases:?},");
        same!(what, got, answer, why);
        Ok(())
    });
}

#[test]
fn with_no_rival_the_wanted_metaclass_wins() {
    check("Left", &[], "Left", "Start from `wanted`.");
    check("Left", &["type"], "Left", "A less derived metaclass changes nothing.");
}

#[test]
fn the_most_derived_wins_wherever_it_stands() {
    let why = "A base's metaclass takes over if it derives from the winner so far.";
    check("type", &["Left"], "Left", why);
    check("type", &["type", "Right", "Both"], "Both", why);
    check(
        "type",
        &["Both", "Left", "Right"],
        "Both",
        "`Both` derives from the others.",
    );
}

#[test]
fn unrelated_metaclasses_conflict() {
    let why = "Neither of `Left` and `Right` derives from the other.";
    check("type", &["Left", "Right"], "TypeError", why);
    check("Left", &["Right"], "TypeError", why);
    check(
        "type",
        &["Left", "Right", "Both"],
        "TypeError",
        "CPython stops at the first clash, though a later base would have settled it.",
    );
}
