//! Allocating a class and filling it in.

use std::ptr;

use containers::{PyTupleObject, TUPLE_TYPE, intern, tuple_of};
use object_header::{Field, Layout, Owned, borrow_all};
use type_object::{PyResult, PyTypeObject, flags, new_var_instance, ready};

use crate::support::{MODULE, set_name, set_qualname, take_qualname};
use crate::{ClassPlan, PyHeapTypeObject, set_default_attribute, subtype_alloc};
use crate::{subtype_dealloc, subtype_free};

impl ClassPlan<'_> {
    /// Makes the class and readies it.
    pub fn build(self) -> PyResult<Owned<PyTypeObject>> {
        let class = self.allocate()?;
        set_name(&class, self.name)?;
        set_qualname(&class, &*take_qualname(&self.namespace, self.name)?);
        if let Some(module) = MODULE.get()() {
            set_default_attribute(&class, intern("__module__"), &module)?;
        }
        ready(&class)?;
        Ok(class)
    }

    fn allocate(&self) -> PyResult<Owned<PyTypeObject>> {
        let bases =
            if self.bases.is_empty() { &[self.base.as_object()] } else { self.bases };
        let bases = tuple_of(bases);
        let slots = match self.slots.as_slice() {
            [] => None,
            names => Some(PyTupleObject::new(&TUPLE_TYPE, borrow_all(names))?),
        };
        assert!(self.metatype.tp_basicsize.get() >= size_of::<PyHeapTypeObject>());
        // SAFETY: there is room for a heap type. Each pointer is to the class itself,
        // or is a reference that it now owns.
        unsafe {
            let class = new_var_instance::<PyTypeObject>(self.metatype, 0)?;
            let heap = &*class.as_ptr().cast::<PyHeapTypeObject>();
            class.add_flags(flags::HEAPTYPE | flags::BASETYPE | flags::HAVE_GC);
            class.tp_name.set(c"".as_ptr());
            class.tp_as_number.set(ptr::from_ref(&heap.as_number).cast());
            class.tp_as_sequence.set(ptr::from_ref(&heap.as_sequence).cast());
            class.tp_as_mapping.set(ptr::from_ref(&heap.as_mapping).cast());
            class.tp_base.set(self.base.new_ref().into_raw().as_ptr());
            class.tp_bases.set(bases.into_raw().as_ptr());
            class.tp_dict.set(self.namespace.clone().into_raw().as_ptr().cast());
            heap.ht_slots.set(slots);
            self.lay_out_instances(&class);
            Ok(class)
        }
    }

    /// # Safety
    /// `class` must be new, and `self.base` its base.
    unsafe fn lay_out_instances(&self, class: &PyTypeObject) {
        let (base, word) = (self.base, size_of::<Field>());
        let has_items = base.tp_itemsize.get() != 0;
        // SAFETY: `subtype_dealloc` releases exactly what is added here.
        unsafe {
            class.tp_alloc.set(Some(subtype_alloc));
            class.tp_dealloc.set(Some(subtype_dealloc));
            class.tp_free.set(Some(subtype_free));
            class.tp_basicsize.set(base.tp_basicsize.get() + self.slots.len() * word);
            if self.wants_dict && base.tp_dictoffset.get() == 0 {
                class.add_flags(flags::MANAGED_DICT);
                class.add_flags(if has_items { 0 } else { flags::INLINE_VALUES });
                class.tp_dictoffset.set(-1);
            }
            if self.wants_weakref && base.tp_weaklistoffset.get() == 0 && !has_items {
                class.add_flags(flags::MANAGED_WEAKREF);
                class.tp_weaklistoffset.set(-4 * word as isize);
            }
        }
    }
}
