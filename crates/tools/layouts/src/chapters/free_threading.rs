use free_threading::PyObject;

use super::Chapter;
use crate::Kind::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    #[rustfmt::skip]
    let header = describe!(PyObject {
        ob_tid: Unsigned, ob_flags: Unsigned, ob_mutex: Unsigned, ob_gc_bits: Unsigned,
        ob_ref_local: Unsigned, ob_ref_shared: Signed, ob_type,
    });
    // The model's header has the plain name.
    let header = crate::Struct { name: "PyObject (3.14t)", ..header.own_design() };
    Chapter { structs: vec![header], specimens: Vec::new() }
}
