//! Replays the random hierarchies that `hierarchies.py` put to CPython.

use std::collections::HashMap;

use crate::*;

fn describe(new: &PyTypeObject) -> String {
    let (meta, base) = (type_of(new), new.base().unwrap());
    let (dict, weak) = (new.tp_dictoffset.get(), new.tp_weaklistoffset.get());
    format!("{meta}; {base}; {dict} {weak}; {}", names(&new.ancestors()))
}

fn replay(lines: &[&str]) -> PyResult<()> {
    let mut known: HashMap<_, _> =
        builtin_types().into_iter().map(|ty| (ty.name(), ty.new_ref())).collect();
    for line in lines {
        let (statement, expected) = line.split_once(" => ").unwrap();
        let words: Vec<_> = statement.split(' ').collect();
        let bases: Vec<_> = words[2..].iter().map(|w| known[*w].as_object()).collect();
        let meta = known.get(words[1]).map(|meta| ("metaclass", meta.as_object()));
        let header = Args { positional: &bases, keywords: meta.as_slice() };
        match build_class(words[0], header, &*new_namespace(words[0])?) {
            Ok(new) => {
                let new = cast::<PyTypeObject>(&new)?;
                assert_eq!(describe(new), expected, "in {lines:#?}");
                known.insert(new.name(), new.new_ref());
            }
            Err(error) => assert_eq!(error.to_string(), expected, "in {lines:#?}"),
        }
    }
    Ok(())
}

#[test]
fn random_hierarchies_get_cpythons_metaclass_base_and_mro_or_its_error() {
    let lines: Vec<_> = include_str!("hierarchies.txt").lines().collect();
    assert!(lines.len() >= 250);
    for hierarchy in lines.chunks(10) {
        run(|| replay(hierarchy));
    }
}

#[test]
fn unrelated_metaclasses_conflict_unless_one_below_both_comes_first() {
    run(|| {
        let conflict = "TypeError: metaclass conflict: the metaclass of a derived class \
            must be a (non-strict) subclass of the metaclasses of all its bases";
        replay(&[
            "M - type => type; type; 264 368; M type object",
            "N - type => type; type; 264 368; N type object",
            "O - M N => type; M; 264 368; O M N type object",
            "A M => M; object; -1 -32; A object",
            "B N => N; object; -1 -32; B object",
            "C O => O; object; -1 -32; C object",
            &format!("D - A B C => {conflict}"),
            "D - C A B => O; C; -1 -32; D C A B object",
        ])
    });
}
