//! `sys.stdout` and `sys.stderr`, which can be written to and flushed and no more.

use crate::prelude::*;

native_type! {
    STREAM_TYPE = c"_io.TextIOWrapper", struct Stream { unused; is_for_errors: Cell<bool> }
}

pub fn stream(is_for_errors: bool) -> PyResult {
    Stream::blank()
        .inspect(|new| new.is_for_errors.set(is_for_errors))
        .map(Owned::into_object)
}

fn write(stream: &PyObject, value: &PyObject) -> PyResult {
    let text = text_argument("write() argument", value)?;
    match cast::<Stream>(stream)?.is_for_errors.get() {
        true => host::complain(text),
        false => host::print(text)?,
    }
    Ok(count(text.chars().count()))
}

fn refuse<T>(_: &PyObject) -> PyResult<T> {
    unsupported!("doing more with a stream than to write and flush")
}

pub fn install() {
    let ty = Stream::install();
    methods1(ty, &[("write", write)]);
    methods0(
        ty,
        &[
            ("flush", |_| Ok(none())),
            ("__enter__", refuse),
            ("__exit__", refuse),
            ("__dir__", refuse),
        ],
    );
    ty.tp_getattro.set(|stream, name| match attribute_name(name)?.as_str() {
        "write" | "flush" => generic_get_attr(stream, name),
        _ => refuse(stream),
    });
    ty.tp_setattro.set(|stream, _, _| refuse(stream));
    ty.tp_repr.set(refuse);
    ty.tp_iter.set(refuse);
}
