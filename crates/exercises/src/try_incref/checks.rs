use std::cell::{Cell, RefCell};

use free_threading::*;

use super::exercise::*;

/// A word that another thread changes after each use, for as long as it has changes left.
struct Contested {
    word: Cell<i64>,
    changes: RefCell<Vec<i64>>,
    uses: Cell<usize>,
    was_raised: Cell<bool>,
}

impl Contested {
    fn step(&self, change: impl Fn(i64) -> i64) -> i64 {
        assert!(self.uses.get() < 100, "It never stops. Try again with the new word.");
        self.uses.set(self.uses.get() + 1);
        let old = self.word.replace(change(self.word.get()));
        if self.word.get() != old {
            assert!(
                old != 0 && old != MERGED,
                "It added to a word that another thread had just made {}.\n\
                 Add only if the word is still the one that you tested.",
                if old == 0 { "0" } else { "`MERGED`" }
            );
            self.was_raised.set(true);
        }
        if !self.was_raised.get() {
            let theirs = self.changes.borrow_mut().pop().unwrap_or(0);
            self.word.set(old + theirs * ONE);
        }
        old
    }
}

impl Word for Contested {
    fn load(&self) -> i64 {
        self.step(|word| word)
    }

    fn fetch_add(&self, amount: i64) -> i64 {
        self.step(|word| word + amount)
    }

    fn compare_exchange(&self, old: i64, new: i64) -> Result<i64, i64> {
        let found = self.step(|word| if word == old { new } else { word });
        if found == old { Ok(found) } else { Err(found) }
    }
}

/// The answer and the count afterwards, if the other thread makes these changes to it.
fn outcome(word: i64, changes: &[i64]) -> String {
    let shared = Contested {
        word: Cell::new(word),
        changes: RefCell::new(changes.iter().rev().copied().collect()),
        uses: Cell::new(0),
        was_raised: Cell::new(false),
    };
    let answer = try_incref(&shared);
    let after = shared.word.get();
    same!("The state afterwards", after & 3, word & 3, "Add `ONE`, and not 1.");
    format!("{answer}, and a count of {}", after >> 2)
}

#[test]
fn a_living_object_gains_a_reference_and_a_doubtful_one_does_not() {
    for (what, word, wanted) in [
        ("An owned object with a shared count of 1", ONE, "True, and a count of 2"),
        ("A merged one with a count of 2", 2 * ONE + MERGED, "True, and a count of 3"),
        ("A queued one with a count of 0", QUEUED, "True, and a count of 1"),
        ("An owned one with a count of 0", 0, "False, and a count of 0"),
        ("A merged one with a count of 0", MERGED, "False, and a count of 0"),
    ] {
        same!(what, outcome(word, &[]), wanted, "Refuse only 0 and `MERGED`.");
    }
}

#[test]
fn an_object_that_dies_after_the_test_stays_dead() {
    for (word, changes) in
        [(ONE + MERGED, &[-1][..]), (ONE, &[-1]), (2 * ONE + MERGED, &[-1, -1])]
    {
        same!(
            "When another thread takes the count to 0 meanwhile",
            outcome(word, changes),
            "False, and a count of 0",
            "Test every word that you find, and add only if it is still there."
        );
    }
}

#[test]
fn a_count_that_only_changes_is_tried_again() {
    same!(
        "With a count of 1, when another thread adds 3 meanwhile",
        outcome(ONE + MERGED, &[1, 1, 1]),
        "True, and a count of 5",
        "A failed exchange does not mean that the object is dead. Go round again."
    );
}
