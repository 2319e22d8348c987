//! `memoryview`, as far as reading the whole of an object goes. `re` needs that much.

use super::array::PyByteArrayObject;
use super::buffer::contents;
use crate::prelude::*;

native_type! {
    /// `width` is the size of an item. A `bytearray` keeps its size while `loan` lasts.
    MEMORYVIEW_TYPE = c"memoryview", struct View {
        obj; weaklist: Unused, width: Cell<usize>, loan: Cell<Option<Rc<()>>>
    }
}

/// The formats that are whole numbers with no sign, and their sizes.
const FORMATS: [(&str, usize); 4] = [("B", 1), ("H", 2), ("I", 4), ("Q", 8)];

fn new_view(source: &PyObject, width: usize) -> PyResult {
    let new = View::blank()?;
    new.obj.set(source.new_ref());
    new.width.set(width);
    new.loan.set(downcast(source).map(PyByteArrayObject::lend));
    Ok(new.into_object())
}

/// The `bytes` or `bytearray` that a view shows.
fn source(view: &PyObject) -> PyResult {
    filled(&cast::<View>(view)?.obj)
}

fn width(view: &PyObject) -> PyResult<usize> {
    Ok(cast::<View>(view)?.width.get())
}

fn size(view: &PyObject) -> PyResult<usize> {
    Ok(contents(&*source(view)?)?.len())
}

fn view_new(_: &PyTypeObject, args: Args) -> PyResult {
    match signature("memoryview", ["object"], 1, args)?[0].unwrap_or(&NONE) {
        other if type_of(other).is(&MEMORYVIEW_TYPE) => {
            new_view(&*source(other)?, width(other)?)
        }
        source if buffer(source)?.is_some() => new_view(source, 1),
        other => raise!(
            TYPE_ERROR,
            "memoryview: a bytes-like object is required, not '{}'",
            type_of(other)
        ),
    }
}

fn cast_to(view: &PyObject, args: Args) -> PyResult {
    let [format, shape] = signature("cast", ["format", "shape"], 1, args)?;
    let format = text_argument("cast() argument 'format'", format.unwrap_or(&NONE))?;
    let known = FORMATS.iter().find(|(name, _)| *name == format && shape.is_none());
    let Some(&(_, wanted)) = known.filter(|_| width(view).is_ok_and(|n| n == 1)) else {
        unsupported!("this cast of a memoryview")
    };
    if !size(view)?.is_multiple_of(wanted) {
        raise!(TYPE_ERROR, "memoryview: length is not a multiple of itemsize");
    }
    new_view(&*source(view)?, wanted)
}

fn tolist(view: &PyObject) -> PyResult {
    let number =
        |item| big_int(&BigInt::from_signed_bytes_le(&[item, &[0][..]].concat()));
    let source = source(view)?;
    contents(&source)?
        .chunks(width(view)?)
        .map(number)
        .collect::<PyResult<Vec<_>>>()
        .map(list)
}

pub fn install() {
    let ty = View::install();
    weakly_referable!(View);
    ty.tp_new.set(view_new);
    ty.tp_repr.set(|view| Ok(format!("<memory at {:#x}>", view.id())));
    PyMappingMethods::add_to(ty).mp_length.set(|view| Ok(size(view)? / width(view)?));
    methods(ty, &[("cast", cast_to)]);
    methods0(ty, &[("tolist", tolist)]);
    getters(
        ty,
        &[
            ("obj", source),
            ("itemsize", |view| width(view).map(count)),
            ("nbytes", |view| size(view).map(count)),
            ("readonly", |view| Ok(boolean(as_bytes(&*source(view)?).is_some()))),
        ],
    );
    super::buffer::install(ty);
}
