use super::exercise::*;

#[test]
fn an_object_is_its_fixed_part_and_its_items() {
    same!(
        "object_size(24, 8, 0)",
        object_size(24, 8, 0),
        24,
        "The fixed part is always there."
    );
    same!(
        "object_size(24, 4, 5)",
        object_size(24, 4, 5),
        44,
        "Each item adds `item` bytes."
    );
}

#[test]
fn a_count_goes_up_by_one() {
    same!("one_more(1)", one_more(1), 2, "Add one to the count.");
    same!("one_more(999)", one_more(999), 1000, "This count is not stuck yet.");
}

#[test]
fn a_stuck_count_stays_as_it_is() {
    let why = "If `is_stuck(count)`, the result is `count` itself.";
    same!("one_more(1000)", one_more(1000), 1000, why);
    same!("one_more(5000)", one_more(5000), 5000, why);
}
