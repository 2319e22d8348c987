use free_threading::*;

/// Adds a reference to the shared count if that is safe, and says whether it did.
#[cfg(not(test))]
pub fn try_incref(shared: &impl Word) -> bool {
    let old = shared.load();
    if old == 0 || old == MERGED {
        return false;
    }
    shared.fetch_add(ONE);
    true
}
#[cfg(test)]
pub fn try_incref(shared: &impl Word) -> bool {
    let mut old = shared.load();
    while old != 0 && old != MERGED {
        match shared.compare_exchange(old, old + ONE) {
            Ok(_) => return true,
            Err(newer) => old = newer,
        }
    }
    false
}

/// An `ob_ref_shared`. Other threads may change it between any two calls.
pub trait Word {
    fn load(&self) -> i64;

    /// Adds, and returns what was there before.
    fn fetch_add(&self, amount: i64) -> i64;

    /// Stores `new` if the word is `old`. Either way, the result has what was there.
    fn compare_exchange(&self, old: i64, new: i64) -> Result<i64, i64>;
}
