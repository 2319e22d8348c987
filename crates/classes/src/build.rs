//! Allocating a class and filling it in.

use std::ptr;

use crate::*;

impl ClassPlan<'_> {
    /// Makes the class and readies it.
    pub fn build(self) -> PyResult<Owned<PyTypeObject>> {
        if !self.slots.is_empty() && self.base.tp_itemsize.get() != 0 {
            raise!(
                TYPE_ERROR,
                "nonempty __slots__ not supported for subtype of '{}'",
                self.base
            );
        }
        let class = self.allocate()?;
        set_name(&class, self.name)?;
        set_qualname(&class, &*self.take_qualname()?);
        set_default_attribute(&class, intern("__module__"), intern("__main__"))?;
        ready(&class)?;
        Ok(class)
    }

    fn take_qualname(&self) -> PyResult<Owned<PyUnicodeObject>> {
        let Some((_, given)) = self.namespace.remove(intern("__qualname__"))? else {
            return Ok(self.name.new_ref());
        };
        match downcast::<PyUnicodeObject>(&given) {
            Some(qualname) => Ok(qualname.new_ref()),
            None => raise!(
                TYPE_ERROR,
                "type __qualname__ must be a str, not {}",
                type_of(&given)
            ),
        }
    }

    fn allocate(&self) -> PyResult<Owned<PyTypeObject>> {
        let bases =
            if self.bases.is_empty() { &[self.base.as_object()] } else { self.bases };
        let bases = tuple_of(bases);
        let slots = match self.slots.as_slice() {
            [] => None,
            names => Some(PyTupleObject::new(&TUPLE_TYPE, borrow_all(names))?),
        };
        // SAFETY: each pointer is to the class itself or is a reference that it now
        // owns.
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
        // SAFETY: `subtype_dealloc` releases exactly what is added here.
        unsafe {
            class.tp_dealloc.set(Some(subtype_dealloc));
            class.tp_basicsize.set(base.tp_basicsize.get() + self.slots.len() * word);
            if self.wants_dict && base.tp_dictoffset.get() == 0 {
                class.add_flags(flags::MANAGED_DICT);
                class.tp_dictoffset.set(-1);
            }
            if self.wants_weakref
                && base.tp_weaklistoffset.get() == 0
                && base.tp_itemsize.get() == 0
            {
                class.add_flags(flags::MANAGED_WEAKREF);
                class.tp_weaklistoffset.set(-4 * word as isize);
            }
        }
    }
}
