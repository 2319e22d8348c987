use super::Chapter;
use crate::Kind::*;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    #[rustfmt::skip]
    let structs = vec![
        describe!(PyWeakReference {
            ob_base: Embedded("PyObject"), wr_object: Object, wr_callback: Object,
            hash: Signed, wr_prev: Object, wr_next: Object, vectorcall,
        }),
    ];
    Chapter { structs, specimens: Vec::new() }
}
