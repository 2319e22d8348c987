//! The warm-ups, which teach the Rust that the stages need. Each is laid out as an exercise.

mod last_expression {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod count_in_a_cell {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod maybe_missing {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod raise_and_pass {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod lend_or_own {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod walk_the_slots {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod map_and_filter {
    #[cfg(test)]
    mod checks;
    mod exercise;
}

mod first_unsafe {
    #[cfg(test)]
    mod checks;
    mod exercise;
}
