//! The checks of this chapter's stages.

mod get_item;
mod get_iter;
mod is_true;
mod make_room;
mod rich_compare;
