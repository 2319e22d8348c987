//! The checks of this chapter's stages.

mod clear_garbage;
mod clear_list;
mod referent;
mod weakref_hash;
