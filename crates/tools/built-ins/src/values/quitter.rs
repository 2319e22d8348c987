//! `exit` and `quit`, which CPython's `site` adds to the built-ins.

use crate::exceptions::error_with;
use crate::prelude::*;

native_type! { QUITTER_TYPE = c"_sitebuiltins.Quitter", struct Quitter { name } }

pub(crate) fn quitter(name: &str) -> PyResult {
    Quitter::blank()
        .inspect(|new| new.name.set(name_object(name)))
        .map(Owned::into_object)
}

pub(crate) fn install() {
    let ty = Quitter::install();
    ty.tp_call.set(|_, args| match (args.positional, args.keywords) {
        ([], []) => Err(error_with(&SYSTEM_EXIT, vec![none()])),
        ([code], []) | ([], [("code", code)]) => {
            Err(error_with(&SYSTEM_EXIT, vec![code.new_ref()]))
        }
        _ => unsupported!("exit() with these arguments"),
    });
    ty.tp_repr.set(|obj| {
        let name = str_of(&or_none(&cast::<Quitter>(obj)?.name))?;
        Ok(format!("Use {name}() or Ctrl-D (i.e. EOF) to exit"))
    });
    members!(Quitter: name);
}
