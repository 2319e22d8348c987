//! `sys.stdout` and `sys.stderr`, which can be written to and flushed and no more.

use crate::prelude::*;

native_type! {
    STREAM_TYPE = c"_io.TextIOWrapper", struct Stream { unused; weaklist: Unused, is_for_errors: Cell<bool> }
}

/// A new `sys.stdout`, or `sys.stderr`.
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

/// Where `print` writes, or `None` for the real standard output.
pub fn replaced_stdout() -> PyResult<Option<Owned>> {
    let Some(stdout) = host::sys_attribute("stdout")? else {
        if HOST.with(|host| host.sys.borrow().is_some()) {
            raise!(RUNTIME_ERROR, "lost sys.stdout");
        }
        return Ok(None);
    };
    let is_real =
        downcast::<Stream>(&stdout).is_some_and(|own| !own.is_for_errors.get());
    Ok((!is_real).then_some(stdout))
}

/// Writes to `sys.stderr`, or failing that to the real one.
pub fn write_error(text: &str) {
    let stderr = host::sys_attribute("stderr").ok().flatten();
    let write = |file: Owned| {
        file.is(&NONE) || call_method(&file, "write", &[&string(text)]).is_ok()
    };
    if !stderr.is_some_and(write) {
        host::complain(text);
    }
}

fn refuse<T>(_: &PyObject) -> PyResult<T> {
    unsupported!("doing more with a stream than to write and flush")
}

pub(crate) fn install() {
    let ty = Stream::install();
    weakly_referable!(Stream);
    methods1(
        ty,
        &[
            ("write", write),
            ("writelines", |stream, lines| {
                iterate(lines)?
                    .try_for_each(|line| write(stream, &*line?).map(drop))
                    .map(|()| none())
            }),
        ],
    );
    getters(
        ty,
        &[("encoding", |_| Ok(string("utf-8"))), ("closed", |_| Ok(boolean(false)))],
    );
    methods0(
        ty,
        &[
            ("flush", |_| host::flush().map(|()| none())),
            ("__enter__", refuse),
            ("__exit__", refuse),
            ("__dir__", refuse),
        ],
    );
    ty.tp_getattro.set(|stream, name| match attribute_name(name)?.as_str() {
        "write" | "writelines" | "flush" | "encoding" | "closed" | "__class__" => {
            generic_get_attr(stream, name)
        }
        _ => refuse(stream),
    });
    ty.tp_setattro.set(|stream, _, _| refuse(stream));
    ty.tp_repr.set(refuse);
    ty.tp_iter.set(refuse);
}
