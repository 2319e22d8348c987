use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

/// An instance of a class whose `__slots__` are `x` and `y`.
#[repr(C)]
struct Point {
    ob_base: PyObject,
    x: Field,
    y: Field,
}

fn point() -> PyResult {
    let names = tuple([string("x"), string("y")]);
    let point = call(&*new_class("Point", &[], &[("__slots__", &names)])?, &[])?;
    set_attr(&point, "x", &int(1))?;
    set_attr(&point, "y", &int(2))?;
    Ok(point)
}

pub(super) fn chapter() -> Chapter {
    let structs = vec![
        describe!(PyMethodObject {
            ob_base: Embedded("PyObject"),
            im_func: Object,
            im_self: Object
        })
        .own_design(),
        describe!(Point { ob_base: Embedded("PyObject"), x: Object, y: Object })
            .own_design(),
    ];
    let specimens = vec![
        Specimen {
            name: "rex.bark",
            layout: "PyMethodObject",
            make: || {
                let bark = def("Dog.bark", ["self"], |_| Ok(none()));
                let rex = call(&*new_class("Dog", &[], &[("bark", &bark)])?, &[])?;
                get_attr(&rex, "bark")
            },
        },
        Specimen { name: "point", layout: "Point", make: point },
    ];
    Chapter { structs, specimens }
}
