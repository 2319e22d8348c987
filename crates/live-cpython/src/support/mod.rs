//! Tables and wording, which teach nothing.

mod model;
pub(crate) mod report;
pub(crate) mod rows;
pub(crate) mod slot_places;
