use std::ptr;

use classes::*;

use super::exercise::*;

static OURS: ModuleDef = ModuleDef { name: "handmade" };
static NAMESAKE: ModuleDef = ModuleDef { name: "handmade" };
static FIRST: Module = Module { def: &OURS, state: "the first import's" };
static SECOND: Module = Module { def: &OURS, state: "the second import's" };
static STRANGER: Module = Module { def: &NAMESAKE, state: "a stranger's" };

/// A type that `module` has made from a spec.
fn made_by(module: &'static Module, bases: &[&PyObject]) -> PyResult {
    let class = new_class("Amount", bases, &[])?;
    let ty = as_heap_type(cast::<PyTypeObject>(&class)?).unwrap();
    // SAFETY: the model never reads this field.
    unsafe { ty.ht_module.set(ptr::from_ref(module).expose_provenance()) };
    Ok(class.into_object())
}

fn check(what: &str, class: &PyObject, wanted: &str, why: &str) -> PyResult<()> {
    let found = module_by_def(cast::<PyTypeObject>(class)?, &OURS);
    let state = found.map_or("none", |module| module.state);
    same!(format!("Finding the state from {what}"), state, wanted, why);
    Ok(())
}

#[test]
fn each_type_leads_to_its_own_import() {
    run(|| {
        let why = "Begin with the type itself.";
        check("Amount", &*made_by(&FIRST, &[])?, FIRST.state, why)?;
        check("another Amount", &*made_by(&SECOND, &[])?, SECOND.state, why)?;
        check("int", &INT_TYPE, "none", "No ancestor of `int` has a module.")
    });
}

#[test]
fn a_subclass_finds_it_through_any_base() {
    run(|| {
        let (amount, mixin) = (made_by(&FIRST, &[])?, new_class("Mixin", &[], &[])?);
        let weight = new_class("Weight", &[&mixin, &amount], &[])?;
        let why = "Search the whole MRO, and go past types that have no module.";
        check("class Weight(Mixin, Amount)", &weight, FIRST.state, why)
    });
}

#[test]
fn another_module_is_passed_over_even_if_it_has_our_name() {
    run(|| {
        let why = "Its state is some other struct. Compare the definitions' addresses.";
        check("a stranger's type", &*made_by(&STRANGER, &[])?, "none", why)?;
        let derived = made_by(&STRANGER, &[&*made_by(&FIRST, &[])?])?;
        check("a stranger's subclass of Amount", &derived, FIRST.state, why)
    });
}

#[test]
fn the_nearest_wins() {
    run(|| {
        let derived = made_by(&SECOND, &[&*made_by(&FIRST, &[])?])?;
        check("a type with two", &derived, SECOND.state, "Stop at the first.")
    });
}
