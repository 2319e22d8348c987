use containers::*;

use super::exercise::*;

/// `list(obj)`, cut short in case it never ends.
fn listed(obj: &PyObject) -> PyResult {
    Ok(list(iterate(obj)?.take(8).collect::<PyResult<Vec<_>>>()?))
}

#[test]
fn an_iterator_is_its_own_iterator() {
    run(|| {
        let c = countdown(3)?;
        same!(
            "iter(c) is c",
            get_iter(&c)?.is(&c),
            true,
            "A loop over a half-used iterator must carry on from where it is."
        );
        Ok(())
    });
}

#[test]
fn it_counts_down_to_one() {
    run(|| {
        let why = "Give the number, then lower it. With none left, return `Ok(None)`.";
        gives!("list(Countdown(3))", listed(&*countdown(3)?), "[3, 2, 1]", why);
        gives!("list(Countdown(0))", listed(&*countdown(0)?), "[]", why);
        gives!(
            "list(Countdown(-2))",
            listed(&*countdown(-2)?),
            "[]",
            "A countdown that starts below zero has finished already."
        );
        Ok(())
    });
}

#[test]
fn what_is_used_stays_used() {
    run(|| {
        let c = countdown(1000)?;
        same!("3 in c", contains(&c, &int(3))?, true, "`in` falls back on iteration.");
        gives!(
            "list(c), after 3 in c",
            listed(&c),
            "[2, 1]",
            "`tp_iter` must not start the count again."
        );
        gives!(
            "list(c), once more",
            listed(&c),
            "[]",
            "An iterator that has ended must stay ended."
        );
        Ok(())
    });
}
