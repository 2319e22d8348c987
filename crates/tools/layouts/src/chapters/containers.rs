use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    #[rustfmt::skip]
    let structs = vec![
        describe!(PySequenceMethods {
            sq_length, sq_concat, sq_repeat, sq_item, was_sq_slice, sq_ass_item,
            was_sq_ass_slice, sq_contains, sq_inplace_concat, sq_inplace_repeat,
        }),
        describe!(PyMappingMethods { mp_length, mp_subscript, mp_ass_subscript }),
        describe!(PyTupleObject {
            ob_base: Embedded("PyVarObject"), ob_hash: Signed,
            ob_item: Items(&Object, PyTupleObject::ITEM_SIZE),
        }),
        describe!(PyListObject {
            ob_base: Embedded("PyVarObject"), ob_item, allocated: Signed,
        }),
    ];
    let specimens = vec![Specimen {
        name: "(1, 2.5)",
        layout: "PyTupleObject",
        make: || Ok(tuple_of(&[&int(1), &float(2.5)])),
    }];
    Chapter { structs, specimens }
}
