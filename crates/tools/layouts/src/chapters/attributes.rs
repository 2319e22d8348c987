use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    let structs = vec![
        describe!(PyMethodObject {
            ob_base: Embedded("PyObject"),
            im_func: Object,
            im_self: Object
        })
        .own_design(),
    ];
    let specimens = vec![Specimen {
        name: "rex.bark",
        layout: "PyMethodObject",
        make: || {
            let bark = def("Dog.bark", ["self"], |_| Ok(none()));
            let rex = call(&*new_class("Dog", &[], &[("bark", &bark)])?, &[])?;
            get_attr(&rex, "bark")
        },
    }];
    Chapter { structs, specimens }
}
