use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    #[rustfmt::skip]
    let structs = vec![
        describe!(PyPropertyObject {
            ob_base: Embedded("PyObject"), prop_get: Object, prop_set: Object,
            prop_del: Object, prop_doc: Object, prop_name: Object, getter_doc: Unsigned,
        }),
    ];
    let specimens = vec![Specimen {
        name: "property(name)",
        layout: "PyPropertyObject",
        make: || call(&PROPERTY_TYPE, &[&def("Person.name", ["self"], |_| Ok(none()))]),
    }];
    Chapter { structs, specimens }
}
