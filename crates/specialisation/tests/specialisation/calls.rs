//! Binding is skipped only where the arguments fit exactly.

use std::rc::Rc;

use crate::*;

/// A Python function that takes its arguments so, and does nothing.
fn taking(parameters: Parameters) -> PyResult {
    let (name, qualname, filename) = (string("f"), string("f"), string("f.py"));
    let body = |_: &Rc<Frame>, _: PyResult| Ok(Exit::Return(none()));
    let code = new_code(CodeInfo {
        label: Label { name, qualname, filename, first_line: 1, flags: 0 },
        parameters,
        variables: Vec::new(),
        stack_size: 0,
        suspends: false,
        body: ThreadBound::new(Rc::new(body)),
    })?;
    Ok(new_function(&code, &*PyDictObject::new()?, none())?.into_object())
}

fn two() -> Parameters {
    Parameters { positional: 2, ..Parameters::default() }
}

#[test]
fn a_function_must_take_exactly_these_arguments() {
    run(|| {
        specialise(true);
        let (cache, exact) = (CallCache::new(), taking(two())?);
        assert!(matches!(warmed(|| cache.check(&exact, 2)), Some(Callee::Function)));
        assert!(cache.check(&*taking(two())?, 2).is_some());
        assert!(cache.check(&exact, 1).is_none() && cache.check(&exact, 3).is_none());
        for other in [
            taking(Parameters { keyword_only: 1, ..two() })?,
            taking(Parameters { star_args: true, ..two() })?,
            taking(Parameters { star_kwargs: true, ..two() })?,
            def("f", ["a", "b"], |_| Ok(none())),
            int(1),
        ] {
            assert!(cache.check(&other, 2).is_none());
        }
        Ok(())
    });
}

#[test]
fn a_class_must_be_plain_and_unchanged() {
    run(|| {
        specialise(true);
        let init = taking(two())?;
        let animal = new_class("Animal", &[], &[("__init__", &init)])?;
        let (dog, cache) = (new_class("Dog", &[&animal], &[])?, CallCache::new());
        let hit = warmed(|| cache.check(&dog, 1));
        assert!(matches!(hit, Some(Callee::Class(found)) if found.is(&init)));
        set_attr(&animal, "__init__", &*taking(two())?)?;
        assert!(cache.check(&dog, 1).is_none());

        let is_quick = |class: &PyObject| {
            let cache = CallCache::new();
            warmed(|| cache.check(class, 1)).is_some()
        };
        assert!(is_quick(&dog));
        let meta = new_class("Meta", &[TYPE_TYPE], &[])?;
        let bases = tuple_of(&[&animal]);
        assert!(!is_quick(&*call(&meta, &[&string("Cat"), &bases, &*dict(&[])?])?));
        assert!(!is_quick(&*new_class("Own", &[&animal], &[("__new__", &init)])?));
        // SAFETY: the flag has nothing to do with the layout.
        unsafe { dog.add_flags(flags::IS_ABSTRACT) };
        assert!(!is_quick(&dog));
        Ok(())
    });
}
