use std::cell::Cell;

/// How many holders something has.
pub struct Tally {
    pub name: &'static str,
    pub count: Cell<u32>,
}

impl Tally {
    /// An example to copy from: `def is_shared(self): return self.count > 1`.
    pub fn is_shared(&self) -> bool {
        self.count.get() > 1
    }
}

#[cfg(not(test))]
impl Tally {
    /// A tally with one holder.
    pub fn new(name: &'static str) -> Self {
        todo!("write new")
    }

    /// Counts one more holder.
    pub fn hold(&self) {
        todo!("write hold")
    }

    /// Counts one fewer, and says whether that was the last.
    pub fn release(&self) -> bool {
        todo!("write release")
    }
}
#[cfg(test)]
impl Tally {
    /// A tally with one holder.
    pub fn new(name: &'static str) -> Self {
        Self { name, count: Cell::new(1) }
    }

    /// Counts one more holder.
    pub fn hold(&self) {
        self.count.set(self.count.get() + 1);
    }

    /// Counts one fewer, and says whether that was the last.
    pub fn release(&self) -> bool {
        self.count.set(self.count.get() - 1);
        self.count.get() == 0
    }
}
