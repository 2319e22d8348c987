//! The checks of this chapter's stages.

mod decref;
mod downcast_exact;
mod field_get;
mod field_set;
mod incref;
mod int_add;
mod is_immortal;
mod owned_clone;
mod owned_drop;
mod slim_int;
