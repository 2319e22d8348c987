//! A view of an object that belongs to somebody else.

use std::iter::successors;
use std::mem::offset_of;

use property::*;

use crate::Interpreter;

/// An object that we may read. It is not a reference, and has no `Drop`.
#[derive(Clone, Copy)]
pub struct Live<'a> {
    pub(crate) ptr: *const PyObject,
    pub(crate) python: &'a Interpreter,
}

/// A [`Live`] that is known to be a type.
#[derive(Clone, Copy)]
pub struct LiveType<'a>(pub(crate) Live<'a>);

/// The struct that an object begins with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each is named after its type")]
pub enum Kind {
    Int,
    Float,
    Str,
    Tuple,
    List,
    Property,
    Type,
    Other,
}

impl<'a> Live<'a> {
    /// Views the object at `ptr`, unless that is NULL.
    ///
    /// # Safety
    /// `python` must describe the interpreter that made the object. The object, and all
    /// that it leads to, must stay alive and unchanged while the view is in use.
    pub unsafe fn new(ptr: *const PyObject, python: &'a Interpreter) -> Option<Self> {
        (!ptr.is_null()).then_some(Self { ptr, python })
    }

    /// Python's `id`.
    pub fn address(self) -> usize {
        self.ptr.addr()
    }

    /// Where one of our structs must start, if its fields are to fall on the object's.
    pub(crate) fn start(self) -> *const PyObject {
        self.ptr.wrapping_byte_add(self.python.shift())
    }

    /// Copies out a field. The object's struct must have a `T` at `offset`.
    pub(crate) unsafe fn read<T: Copy>(self, offset: usize) -> T {
        // SAFETY: the caller vouches for the field.
        unsafe { self.start().byte_add(offset).cast::<T>().read() }
    }

    /// Follows a field, which must be NULL or point to an object.
    pub(crate) unsafe fn follow(self, offset: usize) -> Option<Self> {
        // SAFETY: this object keeps that one alive.
        unsafe { Self::new(self.read(offset), self.python) }
    }

    /// Follows `ob_type`.
    pub fn ty(self) -> LiveType<'a> {
        // SAFETY: every object has a header.
        let ptr = unsafe { self.read(offset_of!(PyObject, ob_type)) };
        LiveType(Self { ptr, ..self })
    }

    /// Which of our structs fits. It goes by `tp_base`, as layout does.
    ///
    /// ```
    /// use live_cpython::*;
    ///
    /// property::run(|| {
    ///     let (model, yes) = (Interpreter::model(), property::boolean(true));
    ///     // SAFETY: `True` never dies or changes.
    ///     let live = unsafe { Live::new(yes.as_ptr(), &model) }.unwrap();
    ///     assert_eq!((live.ty().name().as_str(), live.kind()), ("bool", Kind::Int));
    ///     Ok(())
    /// });
    /// ```
    pub fn kind(self) -> Kind {
        for base in successors(Some(self.ty()), |ty| ty.base()) {
            return match base.0.ptr {
                ty if ty == self.python.int_type => Kind::Int,
                ty if ty == self.python.float_type => Kind::Float,
                ty if ty == self.python.str_type => Kind::Str,
                ty if ty == self.python.tuple_type => Kind::Tuple,
                ty if ty == self.python.list_type => Kind::List,
                ty if ty == self.python.property_type => Kind::Property,
                ty if ty == self.python.type_type => Kind::Type,
                _ => continue,
            };
        }
        Kind::Other
    }

    /// The object as a type, if it is one.
    pub fn as_type(self) -> Option<LiveType<'a>> {
        (self.kind() == Kind::Type).then_some(LiveType(self))
    }

    /// The object as chapter 3's integer, if it is one.
    pub fn as_int(self) -> Option<&'a PyLongObject> {
        // SAFETY: the struct has not changed from 3.12 to 3.15.
        (self.kind() == Kind::Int).then(|| unsafe { &*self.start().cast() })
    }

    /// The object's value, if it is a float.
    pub fn as_float(self) -> Option<f64> {
        let offset = offset_of!(PyFloatObject, ob_fval);
        // SAFETY: a float has this field.
        (self.kind() == Kind::Float).then(|| unsafe { self.read(offset) })
    }

    /// `ob_size`, if we know that there is one. A generator has items and no `ob_size`.
    pub fn ob_size(self) -> Option<usize> {
        let known = matches!(self.kind(), Kind::Tuple | Kind::List | Kind::Type);
        // SAFETY: all three begin with a `PyVarObject`.
        known.then(|| unsafe { self.read(offset_of!(PyVarObject, ob_size)) })
    }

    /// The offset of each item, if this is a tuple.
    pub(crate) fn item_offsets(self) -> impl Iterator<Item = usize> {
        let count = self.ob_size().filter(|_| self.kind() == Kind::Tuple);
        let first = self.python.tuple_items();
        (0..count.unwrap_or(0)).map(move |i| first + i * PyTupleObject::ITEM_SIZE)
    }

    /// Each item, if this is a tuple. One that is still being filled may have NULLs.
    pub fn items(self) -> impl Iterator<Item = Option<Self>> {
        // SAFETY: the offsets are those of the items.
        self.item_offsets().map(move |offset| unsafe { self.follow(offset) })
    }
}

impl<'a> LiveType<'a> {
    /// Python's `id`.
    pub fn address(self) -> usize {
        self.0.address()
    }

    /// A type is an object too.
    pub fn as_object(self) -> Live<'a> {
        self.0
    }

    fn head(self) -> &'a TypeHead {
        // SAFETY: every type begins with these fields.
        unsafe { &*self.0.start().cast() }
    }

    /// `tp_name`, with any control characters escaped.
    pub fn name(self) -> String {
        self.head().name().escape_debug().to_string()
    }

    /// Follows `tp_base`.
    pub fn base(self) -> Option<Self> {
        // SAFETY: the field is NULL or a type.
        unsafe { self.0.follow(offset_of!(PyTypeObject, tp_base)) }.map(Self)
    }

    /// The items of `tp_mro`.
    pub fn mro(self) -> Vec<Self> {
        // SAFETY: the field is NULL or a tuple of types.
        let mro = unsafe { self.0.follow(offset_of!(PyTypeObject, tp_mro)) };
        mro.into_iter().flat_map(Live::items).flatten().map(Self).collect()
    }
}
