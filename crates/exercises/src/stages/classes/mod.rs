//! The checks of this chapter's stages.

mod best_base;
mod find_among;
mod must_wait;
mod solid_base;
