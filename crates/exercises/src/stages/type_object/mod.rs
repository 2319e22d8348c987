//! The checks of this chapter's stages.

mod call_with;
mod catch;
mod object_new;
mod presize;
mod recursing;
mod repr;
mod slot_inherit;
mod type_call;
