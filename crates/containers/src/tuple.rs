//! `tuple`: its items are part of the object, straight after the header.

use std::cell::Cell;
use std::ptr;

use crate::*;

/// A tuple.
#[repr(C)]
pub struct PyTupleObject {
    /// The header, with the number of items.
    pub ob_base: PyVarObject,
    /// The hash, or -1 until somebody asks for it.
    pub ob_hash: Cell<i64>,
    /// The items.
    pub ob_item: [Owned; 0],
}

/// `tuple`.
// SAFETY: it goes in a static.
pub static TUPLE_TYPE: StaticType = unsafe {
    StaticType::new::<PyTupleObject>(c"tuple")
        .with_flags(flags::BASETYPE | flags::HAVE_GC)
};

// SAFETY: a zero `ob_size` means no items.
unsafe impl Layout for PyTupleObject {
    const TYPE: *const TypeHead = TUPLE_TYPE.address();
    const ITEM_SIZE: usize = size_of::<Owned>();

    fn item_count(&self) -> usize {
        self.ob_base.ob_size.get() as usize
    }
}

impl PyTupleObject {
    /// Makes an instance of `ty`, which is `tuple` or a subclass.
    pub fn new(ty: &PyTypeObject, items: &[&PyObject]) -> PyResult<Owned<Self>> {
        // SAFETY: every item is written before anyone else sees the tuple.
        unsafe {
            let new = new_var_instance::<Self>(ty, items.len())?;
            let first = new.as_object().as_ptr().cast::<Self>().add(1).cast::<Owned>();
            for (i, item) in items.iter().enumerate() {
                first.add(i).write(item.new_ref());
            }
            new.ob_hash.set(-1);
            Ok(new)
        }
    }

    /// The items. They can be lent out, since a tuple never changes.
    #[inline]
    pub fn items(&self) -> &[Owned] {
        // SAFETY: `ob_size` counts the items that `new` wrote.
        unsafe { trailing_items(&self.ob_item, self.item_count()) }
    }
}

impl Drop for PyTupleObject {
    fn drop(&mut self) {
        // SAFETY: the tuple is dying, so each reference is given up just once.
        self.items().iter().rev().for_each(|item| drop(unsafe { ptr::read(item) }));
    }
}

/// A Python tuple of these items.
pub fn tuple(items: impl Into<Vec<Owned>>) -> Owned {
    tuple_of(borrow_all(&items.into()))
}

/// A tuple of borrowed objects.
pub fn tuple_of(items: &[&PyObject]) -> Owned {
    PyTupleObject::new(&TUPLE_TYPE, items).expect("out of memory").into_object()
}

impl Items for PyTupleObject {
    const NAME: &str = "tuple";

    fn count(&self) -> usize {
        self.item_count()
    }

    fn item(&self, i: usize) -> Option<Owned> {
        self.items().get(i).cloned()
    }

    fn from_items(items: Vec<Owned>) -> Owned {
        tuple(items)
    }
}

fn tuple_hash(obj: &PyObject) -> PyResult<i64> {
    let this = cast::<PyTupleObject>(obj)?;
    if this.ob_hash.get() == -1 {
        this.ob_hash.set(hash_items(this.items())?);
    }
    Ok(this.ob_hash.get())
}

fn tuple_repr(obj: &PyObject) -> PyResult<String> {
    let items = cast::<PyTupleObject>(obj)?.items();
    let comma = if items.len() == 1 { "," } else { "" };
    let parts = items.iter().map(|item| Ok(repr(item)? + comma));
    Ok(format!("({})", join_parts(obj, parts)?))
}

fn tuple_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let items = match args.for_constructor(&TUPLE_TYPE, ty)? {
        Some(obj) if ty.is(&TUPLE_TYPE) && type_of(obj).is(ty) => {
            return Ok(obj.new_ref());
        }
        Some(iterable) => iterate(iterable)?.collect::<PyResult<_>>()?,
        None => Vec::new(),
    };
    Ok(PyTupleObject::new(ty, borrow_all(&items))?.into_object())
}

/// The `nb_divmod` that chapter 3 had to leave empty, for want of a tuple.
fn divmod_in(ty: &PyTypeObject, a: &PyObject, b: &PyObject) -> PyResult {
    let nb = PyNumberMethods::add_to(ty);
    let apply =
        |op: Op| op.slot(nb).get().map_or_else(not_implemented, |slot| slot(a, b));
    match answered(apply(Op::FloorDivide)?) {
        Some(quotient) => Ok(tuple([quotient, apply(Op::Remainder)?])),
        None => not_implemented(),
    }
}

pub(crate) fn install_tuple() {
    fill_item_slots::<PyTupleObject>(&TUPLE_TYPE);
    TUPLE_TYPE.tp_new.set(tuple_new);
    TUPLE_TYPE.tp_repr.set(tuple_repr);
    TUPLE_TYPE.tp_hash.set(tuple_hash);
    add_type(&TUPLE_TYPE);
    let slot = |ty| &PyNumberMethods::add_to(ty).nb_divmod;
    slot(&INT_TYPE).set(|a, b| divmod_in(&INT_TYPE, a, b));
    slot(&FLOAT_TYPE).set(|a, b| divmod_in(&FLOAT_TYPE, a, b));
}
