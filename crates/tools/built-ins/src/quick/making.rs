//! Making plain objects, without asking their types how.

use crate::prelude::*;

/// The collector's record, which is all that these have in front of them.
pub(super) const RECORD: usize = size_of::<PyGCHead>();

/// A tuple that takes over some references.
#[inline(always)]
pub fn tuple_from(items: impl ExactSizeIterator<Item = Owned>) -> Owned {
    let count = items.len();
    if !is_specialising() {
        return slow_tuple(Vec::from_iter(items));
    }
    let size = size_of::<PyTupleObject>() + count * size_of::<Owned>();
    // SAFETY: it is the room that `generic_free` will work out. The size counts only the
    // items that have been written, and nobody sees it until then.
    unsafe {
        let new = allocate(&TUPLE_TYPE, Room { before: RECORD, size });
        let new = new.expect("out of memory").cast::<PyTupleObject>();
        let first: *mut Owned = first_item(&*new);
        let written = (0..count).zip(items).map(|(i, item)| first.add(i).write(item));
        assert_eq!(written.count(), count, "the iterator knows its length");
        new.ob_base.ob_size.set(count as isize);
        new.ob_hash.set(-1);
        track(new.as_object());
        new.into_object()
    }
}

#[inline(never)]
fn slow_tuple(items: Vec<Owned>) -> Owned {
    weak_references::tuple_of(borrow_all(&items))
}

/// A tuple of these.
#[inline(never)]
pub fn tuple_of(items: &[&PyObject]) -> Owned {
    tuple_from(items.iter().map(|item| item.new_ref()))
}

/// A `float`.
#[inline(never)]
pub fn float(value: f64) -> Owned {
    quick_float(value)
}

/// The one string of this character that CPython has, if it has only one.
#[inline]
pub fn shared_character(c: char) -> Option<&'static PyUnicodeObject> {
    // SAFETY: an interned string belongs to no thread.
    static KNOWN: Guarded<[Cell<Option<&PyUnicodeObject>>; 256]> =
        unsafe { Guarded::new([const { Cell::new(None) }; _]) };
    let known = KNOWN.get(c as usize)?;
    Some(known.get().unwrap_or_else(|| intern_into(known, c.encode_utf8(&mut [0; 4]))))
}

/// A string of one character.
#[inline]
pub fn character(c: char) -> Owned {
    shared_character(c).map_or_else(|| string(c), |known| known.as_object().new_ref())
}

/// Interns some text, and remembers the string.
#[cold]
pub fn intern_into(
    memory: &Cell<Option<&'static PyUnicodeObject>>,
    text: &str,
) -> &'static PyUnicodeObject {
    let name = intern(text);
    memory.set(Some(name));
    name
}

/// A zeroed `T`, with no items, that the collector knows of.
///
/// # Safety
/// `ty` must be a static type with that struct, whose `tp_alloc` is `gc_alloc`.
#[inline(always)]
pub(super) unsafe fn collectable<T: Layout>(ty: &PyTypeObject) -> Owned<T> {
    // SAFETY: it is the room that `generic_free` will work out.
    unsafe {
        let room = Room { before: RECORD, size: size_of::<T>() };
        let new = allocate(ty, room).expect("out of memory");
        track(&new);
        new.cast()
    }
}

/// A zeroed instance of `ty`, which begins with a `T`.
#[inline(never)]
pub fn new_instance<T: Layout>(ty: &PyTypeObject) -> PyResult<Owned<T>> {
    let is_exact =
        std::ptr::addr_eq(ty, T::TYPE) && ty.tp_basicsize.get() == size_of::<T>();
    // SAFETY: the type is laid out as a `T`, and is allocated as a list is.
    unsafe {
        if is_exact && is_allocated_plainly(ty) {
            Ok(collectable(ty))
        } else if ty.is_laid_out_as::<T>() {
            Ok(any_instance(ty)?.cast())
        } else {
            Err(wrong_layout(ty))
        }
    }
}

#[cold]
fn wrong_layout(ty: &PyTypeObject) -> PyErr {
    PyErr::new(&TYPE_ERROR, format!("cannot create '{ty}' instances in this way"))
}

fn is_allocated_plainly(ty: &PyTypeObject) -> bool {
    let allocator = |ty: &PyTypeObject| ty.tp_alloc.get().map(|f| f as usize);
    is_specialising() && presize(ty) == RECORD && allocator(ty) == allocator(&LIST_TYPE)
}

/// One copy of the model's function, in place of one for each of a hundred structs.
#[inline(never)]
fn any_instance(ty: &PyTypeObject) -> PyResult {
    weak_references::new_instance::<PyBaseObject>(ty).map(Owned::into_object)
}

/// A `str`.
#[inline]
pub fn string(text: impl Into<String>) -> Owned {
    string_from(text.into())
}

#[inline(never)]
fn string_from(text: String) -> Owned {
    if !is_specialising() {
        return weak_references::string(text);
    }
    let room = Room { before: 0, size: size_of::<PyUnicodeObject>() };
    // SAFETY: it is the room that `generic_free` will work out.
    let new: Owned<PyUnicodeObject> =
        unsafe { allocate(&STR_TYPE, room).expect("out of memory").cast() };
    new.length.set(if text.is_ascii() { text.len() } else { text.chars().count() });
    _ = new.utf8.set(text.into_boxed_str());
    new.into_object()
}

/// A `list`.
#[inline]
pub fn list(items: impl Into<Vec<Owned>>) -> Owned {
    list_from(items.into())
}

#[inline(never)]
fn list_from(items: Vec<Owned>) -> Owned {
    if !is_specialising() {
        return weak_references::list(items);
    }
    // SAFETY: `list` is such a type.
    let new = unsafe { collectable::<PyListObject>(&LIST_TYPE) };
    new.replace(items);
    new.into_object()
}
