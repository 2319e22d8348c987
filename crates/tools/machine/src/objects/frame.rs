//! The attributes of frame objects and of tracebacks.

use built_ins::exceptions::report::LINES_SHOWN;

use super::locals_proxy::new_proxy;
use crate::namespaces::{has_fast_names, has_hidden_values};
use crate::prelude::*;

pub(super) fn frame_of(obj: &PyObject) -> PyResult<&Rc<Frame>> {
    cast::<PyFrameObject>(obj)?.frame()
}

fn back(obj: &PyObject) -> PyResult {
    match frame_of(obj)?.caller() {
        Some(caller) => frame_object(&caller).map(Owned::into_object),
        None => Ok(or_none(&cast::<PyFrameObject>(obj)?.f_back)),
    }
}

fn locals(obj: &PyObject) -> PyResult {
    let frame = frame_of(obj)?;
    if has_fast_names(frame) || has_hidden_values(frame) {
        return new_proxy(obj);
    }
    frame.namespace.get().map_or_else(|| dict(&[]), Ok)
}

fn clear(obj: &PyObject) -> PyResult {
    let frame = frame_of(obj)?;
    let is_running = std::iter::successors(current_frame(), |frame| frame.caller())
        .any(|running| Rc::ptr_eq(&running, frame));
    match frame.owner() {
        _ if is_running => raise!(RUNTIME_ERROR, "cannot clear an executing frame"),
        Owner::FrameObject => Traverse::clear(cast::<PyFrameObject>(obj)?),
        _ if frame.position.get() == 0 => {
            unsupported!("clearing a frame that has not started")
        }
        _ => raise!(RUNTIME_ERROR, "cannot clear a suspended frame"),
    }
    Ok(none())
}

fn entry(obj: &PyObject) -> PyResult<&PyTracebackObject> {
    cast(obj)
}

/// A line of a traceback, with a word more than chapter 11 gives it.
#[repr(C)]
pub struct LongEntry {
    pub base: PyTracebackObject,
    /// Where the frame last raised the exception again, or 0 if it has not.
    pub reraised_at: Cell<usize>,
}

// SAFETY: the word may be zero, and `install` gives the type this size.
unsafe impl Layout for LongEntry {
    const TYPE: *const TypeHead = TRACEBACK_TYPE.address();
}

fn lines_shown(entry: &PyTracebackObject) -> Option<Vec<u32>> {
    let code = entry.tb_frame.get()?.frame().ok()?.code.clone();
    let mut spans = routine_of(&code)?.compiled.long_spans.iter();
    let &(_, span) = spans.find(|(at, _)| *at as usize + 1 == entry.tb_lasti.get())?;
    Some((span.first..=span.last).filter(|&line| span.shows(line)).collect())
}

fn set_next(obj: &PyObject, value: Given) -> PyResult<()> {
    let next = match value.map(|value| (value, downcast::<PyTracebackObject>(value))) {
        None => raise!(TYPE_ERROR, "can't delete tb_next attribute"),
        Some((other, None)) if !other.is(&NONE) => {
            raise!(
                TYPE_ERROR,
                "expected traceback object or None, got '{}'",
                type_of(other)
            )
        }
        Some((_, next)) => next.map(Layout::new_ref),
    };
    if std::iter::successors(next.clone(), |link| link.tb_next.get())
        .any(|l| l.ob_base.is(obj))
    {
        raise!(VALUE_ERROR, "traceback loop detected");
    }
    entry(obj).map(|entry| entry.tb_next.set(next))
}

/// A generator that ends without having started is put down at its first instruction.
fn line_of(frame: &Frame) -> u32 {
    let never_ran = frame.position.get() == 0 && frame.owner() == Owner::FrameObject;
    let first = routine_of(&frame.code).filter(|_| never_ran).and_then(|routine| {
        let mut all = routine.compiled.instructions.iter().zip(&routine.compiled.lines);
        all.find(|(each, _)| !matches!(each, compiler::Instruction::Mark(_)))
    });
    first.map_or_else(|| frame.line(), |(_, &line)| line)
}

pub fn install() {
    let ty = &FRAME_TYPE;
    ty.tp_repr.set(|obj| {
        let (frame, at) = (frame_of(obj)?, obj.id());
        let (file, name) =
            (repr(&frame.code.label.filename)?, str_of(&frame.code.label.name)?);
        Ok(format!(
            "<frame at {at:#x}, file {file}, line {}, code {name}>",
            frame.line()
        ))
    });
    methods0(ty, &[("clear", clear)]);
    getters(
        ty,
        &[
            ("f_back", back),
            ("f_locals", locals),
            ("f_code", |f| Ok(frame_of(f)?.code.clone().into_object())),
            ("f_lineno", |f| match line_of(frame_of(f)?) {
                0 => Ok(none()),
                line => Ok(int(line.into())),
            }),
            ("f_globals", |f| {
                Ok(frame_of(f)?.function.globals()?.as_object().new_ref())
            }),
            ("f_builtins", |f| Ok(frame_of(f)?.function.builtins().new_ref())),
        ],
    );
    let ty = &TRACEBACK_TYPE;
    // SAFETY: no instance exists yet, and the extra word needs no release.
    unsafe { ty.tp_basicsize.set(size_of::<LongEntry>()) };
    LINES_SHOWN.set(lines_shown);
    getset(ty, "tb_next", |tb| Ok(or_none(&entry(tb)?.tb_next)), set_next);
    getters(
        ty,
        &[
            ("tb_frame", |tb| Ok(or_none(&entry(tb)?.tb_frame))),
            ("tb_lineno", |tb| Ok(int(entry(tb)?.tb_lineno.get().into()))),
        ],
    );
}
