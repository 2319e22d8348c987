//! The checks of this chapter's stages.

mod call_clear;
mod call_finalizer;
mod copy_counts;
mod subtract_refs;
