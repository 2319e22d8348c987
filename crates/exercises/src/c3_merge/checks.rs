use std::collections::HashMap;

use classes::*;

use super::exercise::*;

/// Checks the last of some classes. `"C:AB"` is `class C(A, B)`.
fn check(classes: &str, wanted: &str, why: &str) {
    run(|| {
        let (mut known, mut program) = (HashMap::<char, Class>::new(), Vec::new());
        let mut bases = Vec::new();
        let mut statements = classes.split(' ').peekable();
        while let Some((name, letters)) =
            statements.next().and_then(|s| s.split_once(':'))
        {
            bases = letters.chars().map(|letter| known[&letter].clone()).collect();
            program.push(format!("class {name}({})", names(&bases)));
            if statements.peek().is_some() {
                let objects: Vec<_> = bases.iter().map(Owned::as_object).collect();
                known.insert(name.parse().unwrap(), new_class(name, &objects, &[])?);
            }
        }
        let got = ancestors_for(&bases).map_or("no order".into(), |mro| names(&mro));
        same!(
            format!("{}: the last one's merge", program.join("; ")),
            got,
            wanted,
            why
        );
        Ok(())
    });
}

fn names(classes: &[Class]) -> String {
    classes.iter().map(|class| class.name()).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_chain_keeps_its_order() {
    check("A: B:A C:B", "B, A, object", "A class that you take leaves every list.");
}

#[test]
fn a_shared_base_waits_for_all_its_children() {
    check(
        "A: B:A C:A D:BC",
        "B, C, A, object",
        "A head has to wait while it is in the tail of any list.",
    );
}

#[test]
fn each_search_starts_from_the_first_list() {
    let why = "After taking a class, go back to the first list, not on to the next.";
    check("A: B:A C: D:BC", "B, A, C, object", why);
    check("A: B: C: D:AB E:AC F: G:DEF", "D, E, A, B, C, F, object", why);
}

#[test]
fn lists_that_disagree_have_no_order() {
    let why = "When every head is in some tail, give up and return `None`.";
    check("A: B:A C:AB", "no order", why);
    check("A: B: C:AB D:BA E:CD", "no order", why);
}
