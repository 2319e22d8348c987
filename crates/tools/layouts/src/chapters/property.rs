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
    let layout = "PyPropertyObject";
    let specimens = vec![
        Specimen { name: "property(getter)", layout, make: first },
        Specimen { name: "first.setter(setter)", layout, make: second },
    ];
    Chapter { structs, specimens }
}

fn first() -> PyResult {
    let getter = def("Person.name", ["self"], |_| Ok(none()));
    set_attr(&getter, "__doc__", &string("Their name."))?;
    call(&PROPERTY_TYPE, &[&getter])
}

fn second() -> PyResult {
    let setter = def("Person.name", ["self", "value"], |_| Ok(none()));
    call_method(&*first()?, "setter", &[&setter])
}
