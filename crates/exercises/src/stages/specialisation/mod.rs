//! The checks of this chapter's stages.

mod attempt;
mod back_off;
mod choose_route;
mod value_at;
