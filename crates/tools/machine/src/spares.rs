//! A short cut: keeping a function's empty frames, for its next calls to use again.

use std::mem::replace;

use crate::prelude::*;

/// How many frames each routine keeps.
const MOST: usize = 32;

/// Stands in for a spare frame's function or code, which it must not keep alive.
///
/// # Safety
/// The result must only be dropped.
#[inline(always)]
unsafe fn placeholder<T>() -> Owned<T> {
    // SAFETY: dropping a reference looks at nothing but the header.
    unsafe { none().cast() }
}

#[inline(never)]
fn new_frame(function: Owned<Function>) -> PyResult<Rc<Frame>> {
    Frame::new(function)
}

impl Routine {
    /// An empty frame for a call of `function`, whose code this is the routine of.
    #[inline(always)]
    pub fn frame_for(&self, function: Owned<Function>) -> PyResult<Rc<Frame>> {
        // SAFETY: it is counted at once.
        let code = unsafe { function.func_code.peek() }.ok_or_else(blank)?.new_ref();
        let Some(mut frame) = self.spares.borrow_mut().pop() else {
            return new_frame(function);
        };
        let spare = Rc::get_mut(&mut frame).expect("nothing else has a spare");
        std::mem::forget((
            replace(&mut spare.code, code),
            replace(&mut spare.function, function),
        ));
        spare.position.set(0);
        Ok(frame)
    }

    /// The same, with the arguments that `fill` puts in it, and with its cells.
    #[inline(always)]
    pub fn ready_frame(
        &self,
        function: Owned<Function>,
        fill: impl FnOnce(&Frame) -> PyResult<()>,
    ) -> PyResult<Rc<Frame>> {
        let frame = self.frame_for(function)?;
        fill(&frame)?;
        self.add_cells(&frame)?;
        Ok(frame)
    }

    /// `Frame::add_cells`. Most code has none, or only those of its closure.
    #[inline(always)]
    pub fn add_cells(&self, frame: &Frame) -> PyResult<()> {
        if !self.has_cells || self.copy_closure(frame).is_some() {
            Ok(())
        } else {
            frame.add_cells()
        }
    }

    #[inline(never)]
    fn copy_closure(&self, frame: &Frame) -> Option<()> {
        let places =
            &frame.localsplus[self.closure.clone().filter(|_| is_specialising())?];
        // SAFETY: no Python runs meanwhile.
        let closure = unsafe { frame.function.base.func_closure.peek() }?;
        let cells =
            downcast_exact::<PyTupleObject>(closure)?.items().get(..places.len())?;
        for (place, cell) in places.iter().zip(cells) {
            std::mem::forget(place.replace(Some(StackRef::new(cell.clone()))));
        }
        Some(())
    }

    /// Ends a call whose stack is empty.
    #[inline(always)]
    pub fn retire(&self, mut frame: Rc<Frame>) {
        let Some(spare) = Rc::get_mut(&mut frame).filter(|_| is_specialising()) else {
            return finish(frame);
        };
        for place in spare.localsplus[..self.compiled.variables.len()].iter().rev() {
            release(place.take());
        }
        // SAFETY: `frame_for` replaces them before the frame is used.
        let (code, function) = unsafe {
            (
                replace(&mut spare.code, placeholder()),
                replace(&mut spare.function, placeholder()),
            )
        };
        let mut spares = self.spares.borrow_mut();
        if spares.len() < MOST {
            spares.push(frame);
        }
        // The routine may die with its code, so that goes last.
        drop(spares);
        quick_drop(function.into_object());
        quick_drop(code.into_object());
    }
}

/// Lets go of a reference. If that is the end of something plain, it is freed on the spot.
#[inline(always)]
pub fn release(value: Option<StackRef>) {
    match value {
        Some(value) if !value.is_borrowed() => quick_drop(value.into_owned()),
        uncounted => std::mem::forget(uncounted),
    }
}
