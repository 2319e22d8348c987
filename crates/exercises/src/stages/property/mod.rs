//! The checks of this chapter's stages.

mod property_descr_get;
