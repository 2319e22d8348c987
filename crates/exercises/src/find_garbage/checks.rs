use cycle_collector::*;

use super::exercise::*;

/// Makes a list for each row of `links`, holding the lists at those positions.
fn check(links: &[&[usize]], held: &[usize], garbage: &[usize], why: &str) {
    run(|| {
        let batch: Vec<_> = links.iter().map(|_| list([int(1000)])).collect();
        for (from, row) in batch.iter().zip(links) {
            let from = cast::<PyListObject>(from)?;
            row.iter().for_each(|&to| from.append(batch[to].clone()));
        }
        let _variables: Vec<_> = held.iter().map(|&i| batch[i].clone()).collect();
        let rows: Vec<_> = links
            .iter()
            .enumerate()
            .map(|(i, row)| format!("{i} holds {row:?}"))
            .collect();
        let what = format!(
            "In a batch of lists, {}. Variables hold {held:?}. The search",
            rows.join(", ")
        );
        same!(what, format!("{:?}", find_garbage(&batch)), format!("{garbage:?}"), why);
        Ok(())
    });
}

#[test]
fn a_cycle_that_nobody_holds_is_garbage() {
    let why = "Subtract one from a count for each reference from inside the batch.";
    check(&[&[0]], &[], &[0], why);
    check(&[&[1], &[0], &[]], &[2], &[0, 1], why);
    check(&[&[1, 1], &[0]], &[], &[0, 1], why);
}

#[test]
fn what_a_survivor_holds_survives() {
    check(
        &[&[1], &[0]],
        &[0],
        &[],
        "A count of zero is not the last word. Rescue what a survivor refers to.",
    );
}

#[test]
fn the_rescue_goes_all_the_way_in_any_order() {
    let why = "A rescued object rescues others, even those that you have passed.";
    check(&[&[], &[0], &[1], &[2], &[3]], &[4], &[], why);
    check(&[&[3], &[4], &[0], &[1], &[2]], &[2], &[], why);
}

#[test]
fn holding_a_survivor_saves_nobody() {
    check(
        &[&[1, 2], &[0, 3], &[], &[]],
        &[2],
        &[0, 1, 3],
        "Follow references forwards only, and only from survivors.",
    );
}
