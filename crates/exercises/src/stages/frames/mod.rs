//! The checks of this chapter's stages.

mod add_cells;
mod close;
mod fill_in_defaults;
mod take_ownership;
mod with_entry;
