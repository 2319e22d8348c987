//! The checks of this chapter's stages.

mod set_and_update;
mod slot_length;
mod slot_mp_subscript;
mod slot_tp_getattro;
