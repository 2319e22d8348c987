use super::exercise::*;

#[test]
fn a_new_tally_has_a_name_and_one_holder() {
    let t = Tally::new("bone");
    same!("Tally('bone').name", t.name, "bone", "Keep the name that you were given.");
    same!("Tally('bone').count", t.count.get(), 1, "Whoever makes it holds it.");
}

#[test]
fn each_hold_adds_one() {
    let t = Tally::new("bone");
    t.hold();
    t.hold();
    same!(
        "t.hold(); t.hold(); t.count",
        t.count.get(),
        3,
        "`get` gives a copy. Store the new count with `set`."
    );
}

#[test]
fn only_the_last_release_says_so() {
    let t = Tally::new("bone");
    t.count.set(2);
    same!("t.release(), with two holders", t.release(), false, "One is left.");
    same!("t.count", t.count.get(), 1, "Store the new count with `set`.");
    same!("t.release(), with one", t.release(), true, "Subtract, and then compare.");
    same!("t.count", t.count.get(), 0, "The last release is counted too.");
}
