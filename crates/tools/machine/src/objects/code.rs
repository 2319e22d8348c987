//! What a program can see of a code object. Its instructions are not CPython's, so it cannot
//! see those.

use crate::loading::{CO_GENERATOR, CO_ITERABLE_COROUTINE};
use crate::prelude::*;

fn this(code: &PyObject) -> PyResult<&CodeInfo> {
    cast::<PyCodeObject>(code).map(|code| &**code)
}

fn compiled(code: &PyObject) -> PyResult<&compiler::Code> {
    Ok(&routine_of(this(code)?).ok_or_else(blank)?.compiled)
}

fn names<'a>(names: impl Iterator<Item = &'a String>) -> Owned {
    tuple(Vec::from_iter(names.map(|name| name_object(name))))
}

fn variables(code: &PyObject, wanted: fn(&compiler::Variable) -> bool) -> PyResult {
    Ok(names(compiled(code)?.variables.iter().filter(|v| wanted(v)).map(|v| &v.name)))
}

/// A copy under another name, or with other flags of those that change no instruction.
fn replace(code: &PyObject, args: Args) -> PyResult {
    if !args.positional.is_empty() {
        raise!(TYPE_ERROR, "replace() takes no positional arguments");
    }
    let old = this(code)?;
    let mut label = old.label.clone();
    for &(name, value) in args.keywords {
        let text = || {
            text_argument(format_args!("replace() argument '{name}'"), value)
                .map(string)
        };
        let may_differ =
            if label.flags & CO_GENERATOR != 0 { CO_ITERABLE_COROUTINE } else { 0 };
        match name {
            "co_name" => label.name = text()?,
            "co_qualname" => label.qualname = text()?,
            "co_filename" => label.filename = text()?,
            "co_flags"
                if (word(value)? ^ i64::from(label.flags)) & !i64::from(may_differ)
                    == 0 =>
            {
                label.flags = word(value)? as u32
            }
            _ => unsupported!("replacing the {name} of a code object"),
        }
    }
    let body = ThreadBound::new(old.body.get().ok_or_else(blank)?.clone());
    let variables = old.variables.clone();
    new_code(CodeInfo { label, variables, body, ..*old }).map(Owned::into_object)
}

fn identity(code: &PyObject) -> PyResult {
    let label = &this(code)?.label;
    Ok(tuple([label.name.clone(), int(label.first_line.into())]))
}

fn are_equal(a: &PyObject, b: &PyObject) -> PyResult<Option<bool>> {
    if !type_of(b).is(&CODE_TYPE) {
        return Ok(None);
    } else if !a.is(b) && same_or_equal(&*identity(a)?, &*identity(b)?)? {
        unsupported!("comparing two code objects of one name and line");
    }
    Ok(Some(a.is(b)))
}

pub fn install() {
    let ty = &CODE_TYPE;
    ty.tp_repr.set(|code| {
        let Label { name, filename, first_line, .. } = &this(code)?.label;
        let (name, file, at) = (str_of(name)?, str_of(filename)?, code.id());
        Ok(format!(
            "<code object {name} at {at:#x}, file \"{file}\", line {first_line}>"
        ))
    });
    ty.tp_hash.set(|code| hash(&*identity(code)?));
    ty.tp_richcompare.set(|a, b, op| equality(op, || are_equal(a, b)));
    methods(ty, &[("replace", replace), ("__replace__", replace)]);
    getters(
        ty,
        &[
            ("co_name", |c| Ok(this(c)?.label.name.clone())),
            ("co_qualname", |c| Ok(this(c)?.label.qualname.clone())),
            ("co_filename", |c| Ok(this(c)?.label.filename.clone())),
            ("co_firstlineno", |c| Ok(int(this(c)?.label.first_line.into()))),
            ("co_flags", |c| Ok(int(this(c)?.label.flags.into()))),
            ("co_argcount", |c| Ok(count(this(c)?.parameters.positional))),
            ("co_posonlyargcount", |c| Ok(count(this(c)?.parameters.positional_only))),
            ("co_kwonlyargcount", |c| Ok(count(this(c)?.parameters.keyword_only))),
            ("co_names", |c| Ok(names(compiled(c)?.names.iter()))),
            ("co_varnames", |c| variables(c, |v| v.is_local)),
            ("co_nlocals", |c| len(&*variables(c, |v| v.is_local)?).map(count)),
            ("co_cellvars", |c| variables(c, |v| v.is_cell)),
            ("co_freevars", |c| variables(c, |v| v.is_free)),
        ],
    );
}
