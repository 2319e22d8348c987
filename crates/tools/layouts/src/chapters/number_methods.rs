use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    #[rustfmt::skip]
    let structs = vec![
        describe!(PyNumberMethods {
            nb_add, nb_subtract, nb_multiply, nb_remainder, nb_divmod, nb_power,
            nb_negative, nb_positive, nb_absolute, nb_bool, nb_invert, nb_lshift,
            nb_rshift, nb_and, nb_xor, nb_or, nb_int, nb_reserved, nb_float,
            nb_inplace_add, nb_inplace_subtract, nb_inplace_multiply,
            nb_inplace_remainder, nb_inplace_power, nb_inplace_lshift,
            nb_inplace_rshift, nb_inplace_and, nb_inplace_xor, nb_inplace_or,
            nb_floor_divide, nb_true_divide, nb_inplace_floor_divide,
            nb_inplace_true_divide, nb_index, nb_matrix_multiply,
            nb_inplace_matrix_multiply,
        }),
        describe!(PyLongObject {
            ob_base: Embedded("PyObject"), lv_tag: Unsigned,
            ob_digit: Items(&Unsigned, PyLongObject::ITEM_SIZE),
        }),
        describe!(PyFloatObject { ob_base: Embedded("PyObject"), ob_fval: Float }),
    ];
    let specimens = vec![
        Specimen { name: "2.5", layout: "PyFloatObject", make: || Ok(float(2.5)) },
        Specimen {
            name: "2**70",
            layout: "PyLongObject",
            make: || power(&int(2), &int(70), &NONE),
        },
        Specimen { name: "-1000", layout: "PyLongObject", make: || Ok(int(-1000)) },
        Specimen { name: "True", layout: "PyLongObject", make: || Ok(boolean(true)) },
    ];
    Chapter { structs, specimens }
}
