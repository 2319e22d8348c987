//! The variables of one call, and how far it has got.

use std::{cell::Cell, rc::Rc};

use attributes::blank;
use object_header::{Field, Owned};
use type_object::PyResult;

use crate::{Function, Place, PyCodeObject, PyFrameObject, StackRef};

/// `_PyInterpreterFrame`. It has no header: it is not an object.
pub struct Frame {
    /// What is being run.
    pub code: Owned<PyCodeObject>,
    /// The function that was called, which has the globals.
    pub function: Owned<Function>,
    /// The variables, and then the stack of values in hand.
    pub localsplus: Box<[Place]>,
    /// How far the body has got.
    pub position: Cell<usize>,
    /// How many values are on the stack while the body is not running.
    pub stack_depth: Cell<usize>,
    /// The mapping in which a module or a class body keeps its names.
    pub namespace: Field,
    pub(crate) previous: Cell<Option<Rc<Frame>>>,
    pub(crate) object: Field<PyFrameObject>,
    pub(crate) owner: Cell<Owner>,
}

/// Who answers to the collector for a frame's references.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    /// Nobody, so they count as coming from outside.
    Thread,
    /// The generator that it belongs to.
    Generator,
    /// Its frame object, since the call has ended.
    FrameObject,
}

impl Frame {
    /// A frame for one call of `function`, with every variable empty.
    pub fn new(function: Owned<Function>) -> PyResult<Rc<Self>> {
        let code = function.func_code.get().ok_or_else(blank)?;
        let size = code.variables.len() + code.stack_size;
        Ok(Rc::new(Self {
            code,
            function,
            localsplus: (0..size).map(|_| Place::default()).collect(),
            position: Cell::new(0),
            stack_depth: Cell::new(0),
            namespace: Field::default(),
            previous: Cell::new(None),
            object: Field::default(),
            owner: Cell::new(Owner::Thread),
        }))
    }

    /// Lets go of the stack and the variables, last first.
    pub fn clear(&self) {
        self.localsplus.iter().rev().for_each(|place| place.set(None));
        self.namespace.set(None);
    }

    /// Counts every borrowed reference, for a frame that is going to outlast its caller.
    pub(crate) fn stop_borrowing(&self) {
        for place in &self.localsplus {
            place.set(place.take().map(|value| StackRef::new(value.into_owned())));
        }
    }
}

impl Drop for Frame {
    #[inline]
    fn drop(&mut self) {
        match self.owner.get() {
            // If it has outlived its call, the variables go after the function.
            Owner::FrameObject => self.localsplus.reverse(),
            _ => self.clear(),
        }
    }
}
