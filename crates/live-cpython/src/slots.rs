//! Where each slot is, and reading one as a number.

use crate::LiveType;

/// How to find one slot, starting from a type.
pub struct SlotPlace {
    /// CPython's name for it.
    pub name: &'static str,
    /// The offset of the pointer to its suite, unless it is in the type itself.
    pub(crate) suite: Option<usize>,
    pub(crate) offset: usize,
    /// The special methods that fill it, without their underscores.
    pub(crate) dunders: &'static str,
}

impl SlotPlace {
    /// The address of the function in this slot, if it is filled.
    pub fn read(&self, ty: LiveType) -> Option<usize> {
        // SAFETY: every type has these fields, and a suite is NULL or whole.
        let address = unsafe {
            match self.suite.map(|at| ty.0.read::<*const usize>(at)) {
                None => ty.0.read(self.offset),
                Some(suite) if suite.is_null() => 0,
                Some(suite) => suite.byte_add(self.offset).read(),
            }
        };
        (address != 0).then_some(address)
    }

    /// Whether a class fills this slot by defining `name`.
    pub fn is_filled_by(&self, name: &str) -> bool {
        let bare = name.strip_prefix("__").and_then(|name| name.strip_suffix("__"));
        self.dunders.split_whitespace().any(|dunder| Some(dunder) == bare)
    }
}
