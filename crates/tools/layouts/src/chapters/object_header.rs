use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    let structs = vec![
        describe!(PyObject {
            ob_refcnt: Unsigned,
            ob_overflow: Unsigned,
            ob_flags: Unsigned,
            ob_type: Object
        }),
        describe!(PyVarObject { ob_base: Embedded("PyObject"), ob_size: Signed }),
    ];
    let specimens =
        vec![Specimen { name: "None", layout: "PyObject", make: || Ok(none()) }];
    Chapter { structs, specimens }
}
