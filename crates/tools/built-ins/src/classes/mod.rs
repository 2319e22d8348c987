//! What a program can do to a class that the chapters leave out.

pub mod ordering;
pub mod pins;
pub mod reclass;
pub mod super_forms;

use crate::prelude::*;
use crate::values::dict_tables::peek_entries;

/// The readying step that warns of a key that no dot could reach.
fn warn_of_odd_keys(class: &PyTypeObject) -> PyResult<()> {
    // SAFETY: `tp_dict` is NULL or a dictionary, and no Python runs while it is read.
    let has_one = unsafe {
        let own = class.tp_dict.get().cast::<PyDictObject>().as_ref();
        let entries = own.map_or(&[][..], |own| peek_entries(own));
        entries.iter().flatten().any(|entry| as_str(&entry.key).is_none())
    };
    if !has_one {
        return Ok(());
    }
    let message = format!("non-string key in the __dict__ of class {class}");
    WARN.get()(&RUNTIME_WARNING, &message, None)
}

pub(crate) fn install() {
    add_step(Stage::AfterInheriting, warn_of_odd_keys);
    ordering::install();
    reclass::install();
    super_forms::install();
}
