//! What an object of any type refers to.

use std::ffi::c_int;

use super::Object;
use crate::record::peek;

impl<'a> Object<'a> {
    /// Calls `visit` on all that its `tp_traverse` reports. It must be collectable.
    pub fn traverse(self, visit: &mut dyn FnMut(Self)) {
        type Visitor<'v> = &'v mut dyn FnMut(usize);
        type Visit = extern "C" fn(usize, &mut Visitor) -> c_int;
        type Traverse = unsafe extern "C" fn(usize, Visit, &mut Visitor) -> c_int;

        extern "C" fn each(address: usize, visitor: &mut Visitor) -> c_int {
            visitor(address);
            0
        }
        // SAFETY: the slot is NULL or a C function, which reports only living objects.
        unsafe {
            if let Some(slot) =
                peek::<Option<Traverse>>(self.class().place("tp_traverse"))
            {
                let mut visitor =
                    |address| self.py.object(address).map_or((), &mut *visit);
                slot(self.address(), each, &mut (&mut visitor as Visitor));
            }
        }
    }

    /// The offset of a word that has the address of `other`, if this is a struct that
    /// neither we nor the collector know anything about. A NumPy view has such a word.
    pub fn hidden_field(self, other: Self) -> Option<usize> {
        let (class, py) = (self.class(), self.py);
        if class.has("HAVE_GC") || !class.is_opaque() {
            return None;
        }
        let mut offsets =
            (py.host.python.header_size..class.basic_size() - 7).step_by(8);
        // SAFETY: each word is within the basic size, which was all allocated.
        offsets
            .find(|at| unsafe { peek::<usize>(self.address() + at) } == other.address())
    }
}
