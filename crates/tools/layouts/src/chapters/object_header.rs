use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::sketch::FatInt;
use crate::model::toys::{self, PyIntObject, ToyList, ToyTuple};
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    let structs = vec![
        describe!(FatInt { value: Signed, add, multiply, equals }).own_design(),
        describe!(PyObject {
            ob_refcnt: Unsigned,
            ob_overflow: Unsigned,
            ob_flags: Unsigned,
            ob_type: Object
        }),
        describe!(PyVarObject { ob_base: Embedded("PyObject"), ob_size: Signed }),
        describe!(PyIntObject { ob_base: Embedded("PyObject"), ob_ival: Signed })
            .own_design(),
        describe!(ToyTuple {
            ob_base: Embedded("PyVarObject"),
            ob_item: Items(&Object, size_of::<Owned>())
        })
        .own_design(),
        describe!(ToyList {
            ob_base: Embedded("PyVarObject"),
            ob_item,
            allocated: Signed
        })
        .own_design(),
    ];
    let specimens = vec![
        Specimen { name: "None", layout: "PyObject", make: || Ok(none()) },
        Specimen {
            name: "new_int(7000)",
            layout: "PyIntObject",
            make: || Ok(toys::new_int(7000)),
        },
        Specimen {
            name: "(None, int, None)",
            layout: "ToyTuple",
            make: || Ok(toys::new_tuple(&[&NONE, &toys::INT_TYPE, &NONE]).into_object()),
        },
        Specimen {
            name: "[None, int, None]",
            layout: "ToyList",
            make: || Ok(toys::new_list(&[&NONE, &toys::INT_TYPE, &NONE]).into_object()),
        },
    ];
    Chapter { structs, specimens }
}
