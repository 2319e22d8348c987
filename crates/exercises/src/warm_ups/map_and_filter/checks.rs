use super::exercise::*;

#[test]
fn map_changes_every_item() {
    let got = format!("{:?}", scaled(&[1, -2, 3], 10));
    same!("scaled([1, -2, 3], 10)", got, "[10, -20, 30]", "Multiply each by `factor`.");
}

#[test]
fn filter_comes_before_map() {
    let got = format!("{:?}", squares_above(&[5, 2, 3, -6, 4], 3));
    same!(
        "squares_above([5, 2, 3, -6, 4], 3)",
        got,
        "[25, 16]",
        "Keep the numbers that are more than the limit, and then square them."
    );
}

#[test]
fn an_option_is_a_list_of_at_most_one() {
    let half = |number| format!("{:?}", half_if_even(number));
    same!("half_if_even(Some(6))", half(Some(6)), "Some(3)", "Test, and then halve.");
    same!("half_if_even(Some(5))", half(Some(5)), "None", "Filter out an odd number.");
    same!("half_if_even(None)", half(None), "None", "There is nothing to halve.");
}
