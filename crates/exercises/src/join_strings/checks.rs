use specialisation::*;

use super::exercise::*;

fn cold() -> JoinCache {
    specialise(true);
    JoinCache { cache: InlineCache::empty() }
}

/// The answer, or `None` for a miss.
fn add(plus: &JoinCache, a: &PyObject, b: &PyObject) -> PyResult {
    Ok(plus.apply(a, b).unwrap_or_else(none))
}

#[test]
fn the_third_run_is_a_hit() {
    run(|| {
        let plus = cold();
        for (run, wanted) in [(1, "None"), (2, "None"), (3, "'python'")] {
            gives!(
                format!("Asking the cache for 'py' + 'thon', on run {run}"),
                add(&plus, &string("py"), &string("thon")),
                wanted,
                "Leave it to `attempt` to say when the plan is followed."
            );
        }
        Ok(())
    });
}

#[test]
fn anything_but_an_exact_string_misses() {
    run(|| {
        let (plus, text) = (cold(), string("py"));
        (0..2).for_each(|_| drop(plus.apply(&text, &text)));
        let loud = new_class("Loud", &[&STR_TYPE], &[])?;
        let loud = PyUnicodeObject::new(&loud, "thon")?.into_object();
        for (name, other) in [("1", int(1)), ("Loud('thon')", loud)] {
            let why = "Guard both. A subclass may have an `__add__` or `__radd__`.";
            let asking = "Asking the cache for";
            gives!(
                format!("{asking} 'py' + {name}"),
                add(&plus, &text, &other),
                "None",
                why
            );
            gives!(
                format!("{asking} {name} + 'py'"),
                add(&plus, &other, &text),
                "None",
                why
            );
        }
        same!(
            "Its state after those four misses",
            format!("{:?}", plus.cache.state()),
            "Specialised(48)",
            "Put the guard inside `attempt`, so that a miss is counted."
        );
        Ok(())
    });
}

#[test]
fn it_gives_up_on_other_operands() {
    run(|| {
        let plus = cold();
        (0..2).for_each(|_| drop(plus.apply(&string("py"), &int(2))));
        same!(
            "Its state after 'py' + 2, twice",
            format!("{:?}", plus.cache.state()),
            "Waiting(2)",
            "Choose no plan that would not have worked this time."
        );
        Ok(())
    });
}
