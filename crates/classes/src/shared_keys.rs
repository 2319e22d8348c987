//! The names of instances' attributes, kept once for a whole class.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use containers::{KeyOrder, PyTupleObject, PyUnicodeObject, as_str, intern};
use object_header::{Owned, PyObject, downcast_exact};
use type_object::{PyResult, PyTypeObject, flags};

use crate::{as_heap_type, own_attribute};

/// A name keeps its position for good. All are plain strings, so no Python runs here.
#[derive(Default)]
pub struct SharedKeys {
    names: RefCell<Vec<Owned>>,
    /// How much of the room for thirty names has been given up.
    spent: Cell<usize>,
}

impl SharedKeys {
    /// The name at a position.
    pub fn name(&self, position: usize) -> Option<Owned> {
        self.names.borrow().get(position).cloned()
    }

    /// Where `name` is, if it is here.
    pub fn position(&self, name: &PyUnicodeObject) -> Option<usize> {
        let names = self.names.borrow();
        names.iter().position(|known| as_str(known) == Some(name.as_str()))
    }

    fn spare(&self) -> usize {
        30 - self.spent.get() - self.names.borrow().len()
    }

    /// How many values a new instance needs room for. Each instance gives up one spare
    /// position, down to the last, so that later ones are hardly larger than they need be.
    pub fn capacity_for_instance(&self) -> u8 {
        self.spent.update(|spent| spent + usize::from(self.spare() > 1));
        30 - self.spent.get() as u8
    }
}

// SAFETY: it only compares text.
unsafe impl KeyOrder for SharedKeys {
    fn share(&self, key: &PyObject) -> Option<usize> {
        let name = downcast_exact::<PyUnicodeObject>(key)?;
        if self.position(name).is_none() && self.spare() > 0 {
            self.names.borrow_mut().push(key.new_ref());
        }
        self.position(name)
    }
}

/// The names that a class's instances share, if they have attributes of their own.
#[inline]
pub fn shared_keys(class: &PyTypeObject) -> Option<&Rc<SharedKeys>> {
    let heap = as_heap_type(class).filter(|_| class.has(flags::MANAGED_DICT))?;
    Some(heap.ht_cached_keys.get_or_init(Rc::default))
}

/// Where among its values each instance of `class` keeps `name`, if that is shared.
pub fn shared_position(class: &PyTypeObject, name: &PyUnicodeObject) -> Option<usize> {
    shared_keys(class)?.position(name)
}

/// The readying step that shares the names which the compiler saw assigned on `self`.
pub(crate) fn share_static_attributes(class: &PyTypeObject) -> PyResult<()> {
    if let Some(keys) = shared_keys(class)
        && let Some(names) = own_attribute(class, intern("__static_attributes__"))?
        && let Some(names) = downcast_exact::<PyTupleObject>(&names)
    {
        names.items().iter().for_each(|name| _ = keys.share(name));
    }
    Ok(())
}
