//! One global name in a program, which remembers its dictionary and its place there.

use containers::{PyDictObject as Dict, PyUnicodeObject as Name};
use object_header::{Owned, PyObject};

use crate::{InlineCache, position_of, replace_at, surely_lacks, value_at};

/// `LOAD_GLOBAL` or `STORE_GLOBAL`. It ignores the methods of a subclass of `dict`.
pub struct GlobalCache {
    pub(crate) name: &'static Name,
    pub(crate) cache: InlineCache<Home>,
}

#[derive(Clone, Copy)]
pub(crate) enum Home {
    Global(usize),
    BuiltIn(usize),
}

impl GlobalCache {
    /// The global of this name, or else the built-in.
    #[inline(always)]
    pub fn get(&self, globals: &Dict, builtins: &Dict) -> Option<Owned> {
        let name = self.name;
        self.cache.attempt(
            #[inline(always)]
            |plan| match plan {
                Home::Global(i) => value_at(globals, i, name),
                Home::BuiltIn(i) if surely_lacks(globals, name) => {
                    value_at(builtins, i, name)
                }
                Home::BuiltIn(_) => None,
            },
            || match position_of(globals, name) {
                Some(i) => Some(Home::Global(i)),
                None => position_of(builtins, name).map(Home::BuiltIn),
            },
        )
    }

    /// Gives a global another value, and hands over the one that it had.
    #[inline(always)]
    pub fn replace(&self, globals: &Dict, value: &PyObject) -> Option<Owned> {
        self.cache.attempt(
            #[inline(always)]
            |plan| match plan {
                Home::Global(i) => replace_at(globals, i, self.name, value),
                Home::BuiltIn(_) => None,
            },
            || position_of(globals, self.name).map(Home::Global),
        )
    }
}
