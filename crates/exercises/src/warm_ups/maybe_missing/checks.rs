use super::exercise::*;

#[test]
fn a_match_covers_both_cases() {
    same!("change(3, 10)", change(3, Some(10)), 7, "Take the old from the new.");
    same!(
        "change(3, None)",
        change(3, None),
        -3,
        "With no new value, all of the old one is lost."
    );
}

#[test]
fn an_extra_is_added_only_if_it_is_there() {
    same!("size_with(16, 8)", size_with(16, Some(8)), 24, "Add the extra.");
    same!("size_with(16, None)", size_with(16, None), 16, "There is nothing to add.");
}

#[test]
fn without_a_limit_there_is_always_room() {
    same!("has_room(9, None)", has_room(9, None), true, "Leave early with `true`.");
    let why = "There is room only while `used` is below the limit.";
    same!("has_room(4, 5)", has_room(4, Some(5)), true, why);
    same!("has_room(5, 5)", has_room(5, Some(5)), false, why);
    same!("has_room(6, 5)", has_room(6, Some(5)), false, why);
}
