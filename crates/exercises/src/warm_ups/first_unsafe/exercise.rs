use object_header::{toys::*, *};

/// An example to copy from: the `id` of the object at an address.
///
/// # Safety
/// The pointer must lead to a live object.
pub unsafe fn id_at(pointer: *mut PyObject) -> usize {
    // SAFETY: the caller promises that the object is alive.
    let obj = unsafe { &*pointer };
    obj.id()
}

/// The count of the object at an address.
///
/// # Safety
/// The pointer must lead to a live object.
#[cfg(not(test))]
pub unsafe fn count_at(pointer: *mut PyObject) -> u32 {
    todo!("write count_at")
}
#[cfg(test)]
pub unsafe fn count_at(pointer: *mut PyObject) -> u32 {
    // SAFETY: the caller promises that the object is alive.
    let obj = unsafe { &*pointer };
    obj.ob_refcnt.get()
}

/// The number in an object, if it is an integer.
#[cfg(not(test))]
pub fn int_value(obj: &PyObject) -> Option<i64> {
    todo!("write int_value")
}
#[cfg(test)]
pub fn int_value(obj: &PyObject) -> Option<i64> {
    if !is_int(obj) {
        return None;
    }
    // SAFETY: the object is borrowed, so alive, and its type says that it is an int.
    let int = unsafe { &*obj.as_ptr().cast::<PyIntObject>() };
    Some(int.ob_ival.get())
}

/// `type(obj) is int`.
fn is_int(obj: &PyObject) -> bool {
    downcast_exact::<PyIntObject>(obj).is_some()
}
