//! Telling apart the classes that have one name, by a number after it.

use std::ffi::CStr;

use crate::prelude::*;

/// How many classes can be told from their namesakes.
const MAX_CLASSES: usize = 1000;

/// A class, and its number among those of its name, or 0 while it has had that to itself.
type Numbered = (*const PyTypeObject, u32);

thread_local!(static CLASSES: RefCell<Vec<Numbered>> = RefCell::default());

pub fn forget_all() {
    CLASSES.take();
}

/// A class has been allocated.
pub fn add(class: &PyObject) {
    CLASSES.with_borrow_mut(|all| {
        if all.len() < MAX_CLASSES {
            all.push((class.as_ptr().cast(), 0));
        }
    });
}

/// A class is about to be freed.
pub fn remove(class: &PyObject) {
    CLASSES.with_borrow_mut(|all| all.retain(|(each, _)| each.addr() != class.id()));
}

/// The living classes that have the name of this one, oldest first.
fn of(class: &TypeHead) -> Vec<Numbered> {
    // SAFETY: a class leaves the list before it is freed, and its name is NULL or a string.
    let name = |ty: *const TypeHead| unsafe {
        (*ty).tp_name.get().as_ref().map(|text| CStr::from_ptr(text))
    };
    CLASSES.with_borrow_mut(|all| {
        let same = all.iter_mut().filter(|(each, _)| name(each.cast()) == name(class));
        let (same, mut last) = (Vec::from_iter(same), 0);
        let is_shared = same.len() > 1;
        let numbered = |(each, number): &mut Numbered| {
            if is_shared && *number == 0 {
                *number = last + 1;
            }
            last = *number;
            (*each, last)
        };
        same.into_iter().map(numbered).collect()
    })
}

/// A class's name, with a number if the program has more than one of that name.
pub fn class_name(class: &TypeHead) -> String {
    match of(class).iter().find(|(each, _)| each.addr() == class.id()) {
        Some((_, number @ 1..)) => format!("{}#{number}", class.name()),
        _ => class.name(),
    }
}

/// The latest other class of the same name.
pub fn other(class: &PyTypeObject) -> Option<HeldClass> {
    let (other, _) =
        of(class).into_iter().rfind(|(each, _)| each.addr() != class.id())?;
    // SAFETY: those that are listed have not been freed.
    let other = unsafe { &*other };
    (other.ob_refcnt.get() > 0).then(|| other.new_ref())
}
