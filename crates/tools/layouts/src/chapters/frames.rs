use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    #[rustfmt::skip]
    let structs = vec![
        describe!(PyCellObject { ob_base: Embedded("PyObject"), ob_ref: Object }),
        describe!(PyBaseExceptionObject {
            ob_base: Embedded("PyObject"), dict: Object, args: Object, notes: Object,
            traceback: Object, context: Object, cause: Object, suppress_context: Unsigned,
        }),
    ];
    let layout = "PyBaseExceptionObject";
    let specimens = vec![Specimen { name: "errors[0]", layout, make: raised }];
    Chapter { structs, specimens }
}

fn raised() -> PyResult {
    let parse =
        CodeInfo::written("parse", 0, &[], |_, _| raise!(VALUE_ERROR, "bad header"));
    let error = error_of(call(parse.define()?.as_object(), &[]));
    Ok(instance_of(&error)?.into_object())
}
