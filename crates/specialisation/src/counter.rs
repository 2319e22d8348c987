//! When an instruction should next stop and think. The numbers are CPython 3.14's.

use std::cell::Cell;

/// `_Py_BackoffCounter`.
pub struct Counter {
    /// How many more misses to let pass.
    value: Cell<u16>,
    /// The last wait was about two to this power.
    backoff: Cell<u16>,
}

impl Counter {
    /// `adaptive_counter_warmup`: lets the first run pass.
    pub fn warming_up() -> Self {
        Self { value: Cell::new(1), backoff: Cell::new(1) }
    }

    /// How many more misses it will let pass.
    pub fn remaining(&self) -> u16 {
        self.value.get()
    }

    /// `advance_backoff_counter`: counts one miss.
    pub fn advance(&self) {
        self.value.set(self.value.get().saturating_sub(1));
    }

    /// `adaptive_counter_cooldown`: gives a fresh plan time to prove itself.
    pub fn cool_down(&self) {
        self.value.set(52);
        self.backoff.set(0);
    }

    /// `restart_backoff_counter`: waits twice as long as last time, up to a limit.
    pub fn back_off(&self) {
        let backoff = (self.backoff.get() + 1).min(12);
        self.value.set((1 << backoff) - 1);
        self.backoff.set(backoff);
    }
}
