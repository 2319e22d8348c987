use specialisation::*;

/// How long it waits after each of so many failures.
fn waits(counter: &Counter, failures: usize) -> String {
    let fail = |_| {
        counter.back_off();
        counter.remaining()
    };
    format!("{:?}", Vec::from_iter((0..failures).map(fail)))
}

#[test]
fn each_wait_is_about_twice_the_last() {
    same!(
        "The waits after four failures",
        waits(&Counter::warming_up(), 4),
        "[3, 7, 15, 31]",
        "Store the new `backoff`, and work out `value` from that."
    );
}

#[test]
fn the_wait_has_a_limit() {
    let counter = Counter::warming_up();
    waits(&counter, 9);
    same!(
        "The waits after the tenth failure and the next three",
        waits(&counter, 4),
        "[2047, 4095, 4095, 4095]",
        "`backoff` stops at 12."
    );
}

#[test]
fn a_success_starts_it_afresh() {
    let counter = Counter::warming_up();
    counter.cool_down();
    same!(
        "The waits of a cache that once had a plan",
        waits(&counter, 2),
        "[1, 3]",
        "The wait depends on `backoff`, and not on the old `value`."
    );
}
