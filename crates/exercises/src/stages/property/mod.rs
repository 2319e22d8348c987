//! The checks of this chapter's stages.

mod property_copy;
mod property_descr_get;
mod property_descr_set;
mod property_init;
mod property_missing;
mod property_name;
mod property_setter;
mod unless_none;
