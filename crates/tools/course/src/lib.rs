//! What the book's pages and `cargo study` both need to know: where a named item is in a
//! chapter's crate, which items are stages, and how to cure the compiler's usual complaints.

mod cures;
pub mod items;
mod stages;
pub mod text;

pub use cures::Cure;
pub use stages::Stage;

/// The chapters' crates, in order.
pub const CHAPTERS: [&str; 10] = [
    "object-header",
    "type-object",
    "number-methods",
    "containers",
    "classes",
    "attributes",
    "property",
    "special-methods",
    "cycle-collector",
    "live-cpython",
];

/// Those that are the model, and have stages.
pub const MODEL: &[&str] = CHAPTERS.split_at(9).0;
