//! Short cuts past the slots of the commonest types. Each does nothing unless it is sure, and
//! none runs any Python, except by letting go of a reference.

mod comparing;
mod dunders;
mod freeing;
mod items;
mod iterating;
mod making;

pub use self::{
    comparing::*, dunders::*, freeing::*, items::*, iterating::*, making::*,
};

/// An interned string, which is looked up only the first time.
#[macro_export]
macro_rules! name {
    ($text:literal) => {{
        static NAME: Guarded<Cell<Option<&PyUnicodeObject>>> =
            // SAFETY: an interned string belongs to no thread.
            unsafe { Guarded::new(Cell::new(None)) };
        NAME.get().unwrap_or_else(|| $crate::quick::intern_into(&NAME, $text))
    }};
}
pub use name;
