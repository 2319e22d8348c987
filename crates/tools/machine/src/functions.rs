//! The built-in functions that need a frame, or that run code.

use built_ins::module::function_row as row;
use built_ins::values::introspection::{dir_of, vars_of};
use built_ins::values::reductions::sorted;

use crate::class_statement::builtin_build_class;
use crate::evaluate::{builtin_compile, builtin_eval, builtin_exec};
use crate::import::builtin_import;
use crate::namespaces::{globals, locals};
use crate::objects::{builtin_aiter, builtin_anext};
use crate::prelude::*;

/// What the machine adds to the module `builtins`.
pub static FUNCTIONS: &[PyMethodDef] = &[
    row("__build_class__", builtin_build_class),
    row("__import__", builtin_import),
    row("aiter", builtin_aiter),
    row("anext", builtin_anext),
    row("compile", builtin_compile),
    row("dir", dir),
    row("eval", builtin_eval),
    row("exec", builtin_exec),
    row("globals", |_, args| no_arguments("globals", args).and_then(|()| globals())),
    row("locals", |_, args| no_arguments("locals", args).and_then(|()| locals())),
    row("vars", |_, args| {
        args.unpack("vars", 0).and_then(|[obj]| obj.map_or_else(locals, vars_of))
    }),
];

fn dir(_: &PyObject, args: Args) -> PyResult {
    match args.unpack("dir", 0)? {
        [Some(obj)] => dir_of(obj),
        [None] => {
            let names = call_method(&*locals()?, "keys", &[])?;
            sorted(&NONE, Args { positional: &[&names], keywords: &[] })
        }
    }
}
