use classes::*;

/// A class that adds no fields.
fn class(name: &str) -> PyResult<HeldClass> {
    new_class(name, &[], &[])
}

fn best(bases: &[&PyObject]) -> PyResult {
    Ok(best_base(bases)?.as_object().new_ref())
}

#[test]
fn a_single_base_is_the_best() {
    run(|| {
        gives!(
            "The best of the bases (list,)",
            best(&[&LIST_TYPE]),
            "<class 'list'>",
            "The first base is the best so far."
        );
        Ok(())
    });
}

#[test]
fn with_no_bases_it_is_object() {
    run(|| {
        gives!(
            "The best of the bases ()",
            best(&[]),
            "<class 'object'>",
            "With nothing to choose from, return `&OBJECT_TYPE`."
        );
        Ok(())
    });
}

#[test]
fn the_first_base_wins_a_tie() {
    run(|| {
        gives!(
            "The best of the bases (A,)",
            best(&[&*class("A")?]),
            "<class '__main__.A'>",
            "`object` is the answer only if there are no bases."
        );
        gives!(
            "The best of the bases (A, B)",
            best(&[&*class("A")?, &*class("B")?]),
            "<class '__main__.A'>",
            "Each will do for the other. Ask first whether to keep the best."
        );
        Ok(())
    });
}

#[test]
fn the_base_with_more_fields_wins() {
    run(|| {
        gives!(
            "The best of the bases (Mixin, list)",
            best(&[&*class("Mixin")?, &LIST_TYPE]),
            "<class 'list'>",
            "Switch to a newcomer that will do for the best so far."
        );
        gives!(
            "The best of the bases (list, Mixin)",
            best(&[&LIST_TYPE, &*class("Mixin")?]),
            "<class 'list'>",
            "Keep the best so far if it will do for the newcomer."
        );
        Ok(())
    });
}

#[test]
fn two_layouts_may_conflict() {
    run(|| {
        gives!(
            "The best of the bases (list, dict)",
            best(&[&LIST_TYPE, &DICT_TYPE]),
            "TypeError: multiple bases have instance lay-out conflict",
            "Raise if neither will do for the other."
        );
        gives!(
            "The best of the bases (list, Mixin, dict)",
            best(&[&LIST_TYPE, &*class("Mixin")?, &DICT_TYPE]),
            "TypeError: multiple bases have instance lay-out conflict",
            "Compare each base with the best so far, not with its neighbour."
        );
        Ok(())
    });
}

#[test]
fn every_base_must_be_acceptable() {
    run(|| {
        gives!(
            "The best of the bases (bool,)",
            best(&[&BOOL_TYPE]),
            "TypeError: type 'bool' is not an acceptable base type",
            "Even the first base goes through `acceptable_base`."
        );
        gives!(
            "The best of the bases (int, bool)",
            best(&[&INT_TYPE, &BOOL_TYPE]),
            "TypeError: type 'bool' is not an acceptable base type",
            "A base that would lose goes through `acceptable_base` too."
        );
        Ok(())
    });
}
