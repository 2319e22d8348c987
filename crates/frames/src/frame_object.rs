//! The object that stands for a frame. Few frames ever need one.

use std::{cell::OnceCell, rc::Rc};

use cycle_collector::{Traverse, Visit, visit_field};
use object_header::{Field, Owned, PyObject, trace};
use type_object::{PyResult, new_instance};

use crate::{FRAME_TYPE, Frame, Owner, copy_of, current_frame};

/// What `sys._getframe()` gives, and what a traceback holds.
#[repr(C)]
pub struct PyFrameObject {
    /// The header.
    pub ob_base: PyObject,
    /// The frame. It comes first so that its variables die before those of its caller.
    pub(crate) f_frame: OnceCell<Rc<Frame>>,
    /// The caller's frame object, once the call has ended.
    pub f_back: Field<PyFrameObject>,
    /// Whatever else an interpreter keeps with it.
    pub f_extra: Field,
}

/// `_PyFrame_GetFrameObject`: makes the object the first time that it is asked for.
pub fn frame_object(frame: &Rc<Frame>) -> PyResult<Owned<PyFrameObject>> {
    if let Some(known) = frame.object.get() {
        return Ok(known);
    }
    assert_ne!(frame.owner.get(), Owner::FrameObject, "this call has ended");
    let new = new_instance::<PyFrameObject>(&FRAME_TYPE)?;
    new.f_frame.get_or_init(|| frame.clone());
    frame.object.set(new.clone());
    Ok(new)
}

/// Ends a call. Its variables die, unless somebody has kept its frame object.
#[inline]
pub fn finish(frame: Rc<Frame>) {
    let Some(object) = frame.object.take() else { return };
    if object.ob_base.ob_refcnt.get() > 1 {
        take_ownership(&object, &frame);
    }
}

/// The frame object keeps the variables, and the frame object of the caller too.
fn take_ownership(object: &PyFrameObject, frame: &Frame) {
    trace!("The call has ended, and its frame object takes over the variables.");
    frame.stop_borrowing();
    let earlier_owner = frame.owner.replace(Owner::FrameObject);
    if let (Owner::Thread, Some(caller)) = (earlier_owner, current_frame()) {
        object.f_back.set(frame_object(&caller).ok());
    }
}

impl Frame {
    /// Visits what the frame owns. Only the frame's owner may do this.
    pub(crate) fn traverse(&self, visit: Visit) {
        visit_field(&self.object, visit);
        visit_field(&self.namespace, visit);
        visit(self.function.as_object());
        visit(self.code.as_object());
        for value in self.localsplus.iter().filter_map(copy_of) {
            if !value.is_borrowed() {
                visit(&value);
            }
        }
    }
}

impl PyFrameObject {
    fn own_frame(&self) -> Option<&Rc<Frame>> {
        self.f_frame.get().filter(|frame| frame.owner.get() == Owner::FrameObject)
    }
}

// SAFETY: a frame has one owner at a time.
unsafe impl Traverse for PyFrameObject {
    fn traverse(&self, visit: Visit) {
        visit_field(&self.f_back, visit);
        visit_field(&self.f_extra, visit);
        self.own_frame().inspect(|frame| frame.traverse(visit));
    }

    fn clear(&self) {
        self.f_extra.set(None);
        self.own_frame().inspect(|frame| frame.clear());
    }
}
