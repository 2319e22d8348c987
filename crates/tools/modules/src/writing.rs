//! What the writers of native modules have in common.

use crate::prelude::*;

/// Runs `install` and readies the types that it adds, unless `sample` shows that this has
/// been done. So a program pays only for the modules that it imports.
pub fn install_once(sample: &PyTypeObject, install: fn()) -> PyResult<()> {
    if sample.has(flags::READY) {
        return Ok(());
    }
    install();
    let mut waiting = builtin_types().into_iter().filter(|ty| !ty.has(flags::READY));
    untraced(|| waiting.try_for_each(ready))
}
