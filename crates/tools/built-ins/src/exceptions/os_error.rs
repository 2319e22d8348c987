//! `OSError(number, text, filename)`, whose number can pick a subclass.

use super::attributes::{args_of, reduced};
use super::exception_struct;
use crate::prelude::*;

exception_struct!(OsError for OS_ERROR { errno, strerror, filename, filename2, written });

/// The class for an error number. Only the low numbers mean the same on every system.
fn class_for(number: &PyObject) -> PyResult<&'static PyTypeObject> {
    Ok(match downcast::<PyLongObject>(number).and_then(|n| n.compact()) {
        Some(1 | 13) => &PERMISSION_ERROR,
        Some(2) => &FILE_NOT_FOUND_ERROR,
        Some(3) => &PROCESS_LOOKUP_ERROR,
        Some(4) => &INTERRUPTED_ERROR,
        Some(10) => &CHILD_PROCESS_ERROR,
        Some(17) => &FILE_EXISTS_ERROR,
        Some(20) => &NOT_A_DIRECTORY_ERROR,
        Some(21) => &IS_A_DIRECTORY_ERROR,
        Some(32) => &BROKEN_PIPE_ERROR,
        Some(n @ (11 | 35..=140)) => unsupported!("the error number {n}"),
        _ => &OS_ERROR,
    })
}

/// Whether a class has only an `__init__` of its own, and so leaves the arguments to that.
fn waits_for_init(class: &PyTypeObject) -> bool {
    !class.tp_init.same_as(&OS_ERROR.tp_init) && class.tp_new.same_as(&OS_ERROR.tp_new)
}

fn is_number(obj: &PyObject) -> bool {
    let converts =
        number_slot(obj, |nb| &nb.nb_int).or(number_slot(obj, |nb| &nb.nb_float));
    has_index(obj) || converts.is_some()
}

fn take_apart(error: &PyObject, args: Args) -> PyResult<()> {
    let (this, mut kept) = (cast::<OsError>(error)?, args.positional);
    if let [number, text, rest @ ..] = args.positional
        && rest.len() <= 3
    {
        match unless_none(rest.first().copied()) {
            Some(n) if type_of(error).is(&BLOCKING_IO_ERROR) && is_number(n) => {
                set_written(error, Some(n))?
            }
            Some(filename) => {
                this.filename.set(filename.new_ref());
                this.filename2
                    .set(unless_none(rest.get(2).copied()).map(PyObject::new_ref));
                kept = &kept[..2];
            }
            None => {}
        }
        this.errno.set(number.new_ref());
        this.strerror.set(text.new_ref());
    }
    exception_init(error, Args { positional: kept, ..args })
}

fn os_error_new(class: &PyTypeObject, args: Args) -> PyResult {
    let class = match args.positional {
        [number, _, rest @ ..]
            if class.is(&OS_ERROR) && rest.len() <= 3 && args.keywords.is_empty() =>
        {
            class_for(number)?
        }
        _ => class,
    };
    let new = new_instance::<OsError>(class)?.into_object();
    let nothing = Args { positional: &[], keywords: &[] };
    take_apart(&new, if waits_for_init(class) { nothing } else { args }).map(|()| new)
}

fn text(error: &PyObject) -> PyResult<String> {
    let OsError { errno, strerror, filename, filename2, .. } = cast(error)?;
    if filename.get().or(errno.get().and(strerror.get())).is_none() {
        return exception_text(error, str_of);
    }
    let mut text =
        format!("[Errno {}] {}", str_of(&or_none(errno))?, str_of(&or_none(strerror))?);
    for (mark, name) in
        [":", " ->"].iter().zip([filename, filename2].iter().map_while(|f| f.get()))
    {
        text += &format!("{mark} {}", repr(&name)?);
    }
    Ok(text)
}

fn reduce(error: &PyObject) -> PyResult {
    let (this, mut args) = (cast::<OsError>(error)?, args_of(error)?);
    if let Some(filename) = this.filename.get().filter(|_| args.len() == 2) {
        args.push(filename);
        args.extend(
            this.filename2.get().into_iter().flat_map(|second| [none(), second]),
        );
    }
    reduced(error, tuple(args), this.base.dict.get())
}

fn written(error: &PyObject) -> PyResult {
    let count = cast::<OsError>(error)?.written.get();
    count.ok_or_else(|| PyErr::new(&ATTRIBUTE_ERROR, "characters_written"))
}

fn set_written(error: &PyObject, value: Given) -> PyResult<()> {
    let n = match value {
        Some(value) => index_as_isize(value, &VALUE_ERROR)?,
        None => written(error).map(|_| -1)?,
    };
    cast::<OsError>(error)
        .map(|this| this.written.set((n != -1).then(|| int(n as i64))))
}

pub fn install() {
    let ty = OsError::install();
    ty.tp_new.set(os_error_new);
    ty.tp_init.set(|error, args| match waits_for_init(type_of(error)) {
        true => take_apart(error, args),
        false => Ok(()),
    });
    ty.tp_str.set(text);
    members!(OsError: ; mut errno, strerror, filename, filename2);
    getset(ty, "characters_written", written, set_written);
    methods0(ty, &[("__reduce__", reduce)]);
}
