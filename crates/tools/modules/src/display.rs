//! `sys.displayhook`, which shows the value of a statement typed at the prompt.

use machine::import::import_module;

use crate::prelude::*;

pub fn displayhook(_: &PyObject, args: Args) -> PyResult {
    let value = only_argument("sys.displayhook", args)?;
    if !value.is(&none()) {
        let builtins = import_module("builtins")?;
        set_attr(&builtins, "_", &none())?;
        let stdout = get_attr(&*import_module("sys")?, "stdout")?;
        call_method(&stdout, "write", &[&string(repr(value)?)])?;
        call_method(&stdout, "write", &[&string("\n")])?;
        set_attr(&builtins, "_", value)?;
    }
    Ok(none())
}
