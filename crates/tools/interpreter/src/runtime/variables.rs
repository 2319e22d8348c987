//! Variables that outlast the code which is running, and so have to be an object.

use super::operands::Stack;
use crate::prelude::*;

/// A row of variables that the collector can see: the globals, or a suspended frame.
#[repr(C)]
pub struct Variables {
    ob_base: PyObject,
    fields: Payload<Stack<Field>>,
    /// For the globals, the order in which they were bound, as a dictionary would keep it.
    order: Payload<RefCell<Vec<usize>>>,
    /// Where the globals are kept instead, in a program that might ask for them.
    pub dict: Field<PyDictObject>,
}

// SAFETY: it goes in a static.
static VARIABLES_TYPE: StaticType =
    unsafe { StaticType::new::<Variables>(c"variables").with_flags(flags::HAVE_GC) };

// SAFETY: a payload may be zero.
unsafe impl Layout for Variables {
    const TYPE: *const TypeHead = VARIABLES_TYPE.address();
}

// SAFETY: a field owns what it refers to.
unsafe impl Traverse for Variables {
    fn traverse(&self, visit: Visit) {
        self.in_order(|field| visit_field(field, visit));
        visit_field(&self.dict, visit);
    }

    fn clear(&self) {
        self.in_order(|field| field.set(None));
        self.dict.set(None);
    }
}

impl Variables {
    pub fn new(fields: Stack<Field>) -> PyResult<Owned<Self>> {
        new_instance::<Self>(&VARIABLES_TYPE).inspect(|new| new.fields.init(fields))
    }

    pub fn empty(size: usize) -> PyResult<Owned<Self>> {
        Self::new((0..size).map(|_| Field::default()).collect())
    }

    #[inline]
    pub fn fields(&self) -> &[Field] {
        self.fields.get().map_or(&[], |fields| fields)
    }

    /// Notes that a global which had no value is being given one.
    #[cold]
    pub fn note_bound(&self, index: usize) {
        self.order.init(RefCell::default());
        if let Some(mut order) = self.order.get().map(RefCell::borrow_mut) {
            order.retain(|&known| known != index);
            order.push(index);
        }
    }

    /// The places that have been bound, oldest first.
    pub fn bound(&self) -> Vec<usize> {
        let all = || (0..self.fields().len()).collect();
        self.order.get().map_or_else(all, |order| order.borrow().clone())
    }

    fn in_order(&self, mut act: impl FnMut(&Field)) {
        self.bound().into_iter().for_each(|i| act(&self.fields()[i]));
    }
}

pub fn install() {
    // SAFETY: it was declared with this struct, and with `HAVE_GC`.
    unsafe { make_collectable::<Variables>(&VARIABLES_TYPE) };
    add_type(&VARIABLES_TYPE);
}
