//! The checks of this chapter's stages.

mod bind;
mod function_descr_get;
mod generic_get_attr;
mod generic_set_attr;
mod type_get_attr;
