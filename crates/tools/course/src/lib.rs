//! What the book's pages and `cargo study` both need to know: where a named item is in a
//! chapter's crate, which items are stages, and how to cure the compiler's usual complaints.

mod cures;
pub mod items;
mod stages;
pub mod text;

pub use cures::Cure;
pub use stages::Stage;

/// The chapters' crates, in order.
pub const CHAPTERS: [&str; 16] = [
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
    "frames",
    "specialisation",
    "weak-references",
    "allocator",
    "free-threading",
    "extension-types",
];

/// Those that the interpreter is not built on.
const APART: [&str; 4] =
    ["live-cpython", "allocator", "free-threading", "extension-types"];

/// Those that are the model, and have stages, each with its number.
pub fn model() -> impl Iterator<Item = (usize, &'static str)> {
    (1..).zip(CHAPTERS).filter(|(_, name)| !APART.contains(name))
}

/// The number of a chapter of the model.
pub fn number_in_model(package: &str) -> Option<usize> {
    model().find(|(_, name)| *name == package).map(|(number, _)| number)
}
