use super::Chapter;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    let structs = vec![describe!(PyGCHead { _gc_next, _gc_prev }).own_design()];
    Chapter { structs, specimens: Vec::new() }
}
