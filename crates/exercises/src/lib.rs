//! The exercises, gathered so that rustfmt and clippy see them. `cargo study` copies
//! them out for a learner, and `cargo study verify` runs them.
//!
//! A starter and its solution share one `exercise.rs`. An item under `cfg(not(test))`
//! is the starter's, one under `cfg(test)` is the solution's, and the rest is in both.

#![allow(dead_code, unused_variables, reason = "a starter is unfinished")]

#[cfg(test)]
#[macro_use]
mod support;

#[cfg(test)]
mod heap;

#[cfg(test)]
mod stages;

mod warm_ups;

mod find_the_leak {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod safe_swap {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod counter {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod singleton {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod metres {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod fraction {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod countdown {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod point_key {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod metaclass_winner {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod c3_merge {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod classmethod {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod positive_field {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod read_only_view {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod cached_property {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod lookup_special {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod reflected_add {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod missing_field {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod find_garbage {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod read_digits {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod read_mro {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod clear_frames {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod except_as {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod stale_guard {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod join_strings {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod weak_values {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod weak_method {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod count_pools {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod resize_block {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod lock_both {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod try_incref {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod from_spec {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod find_module {
    #[cfg(test)]
    mod checks;
    mod exercise;
}
