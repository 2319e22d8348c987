//! The loop. One Python function calls another without leaving it.

use crate::prelude::*;
use crate::steps::Step;
use crate::trace;
use crate::unwinding::Unwound;

/// Runs a frame that has just been entered, until it returns, raises or yields.
pub fn run(frame: &Frame, routine: &Routine, sent: PyResult) -> PyResult<Exit> {
    trace::enter(frame, routine);
    // SAFETY: our caller has entered the frame, and leaves it after this returns.
    let mut machine = unsafe { Machine::at(frame, routine) };
    let flow = machine.take_up(sent);
    let exit = run_from(machine, flow);
    trace::leave();
    exit
}

/// Lends the machine to a function that is not inlined, without giving away its address.
macro_rules! aside {
    ($machine:ident . $method:ident ( $($argument:expr),* )) => {{
        let mut copy = $machine;
        let result = copy.$method($($argument),*);
        $machine = copy;
        result
    }};
}

fn run_from(mut m: Machine, mut flow: PyResult<Flow>) -> PyResult<Exit> {
    let first = std::ptr::from_ref(m.frame);
    loop {
        let unwound = match flow {
            Ok(Flow::Next) => Unwound::Caught,
            Ok(Flow::Enter(callee)) => match m.enter(callee) {
                Ok(()) => Unwound::Caught,
                Err(error) => aside!(m.unwind(error, true, first)),
            },
            Ok(Flow::Yield(value)) => {
                m.suspend();
                return Ok(Exit::Yield(value));
            }
            Ok(Flow::Reraise(error)) => aside!(m.unwind(error, false, first)),
            Err(error) => aside!(m.unwind(error, true, first)),
        };
        if let Unwound::Escaped(error) = unwound {
            return Err(error);
        }
        flow = loop {
            match m.fetch() {
                Step::Return => {
                    let value = m.pop_owned();
                    if std::ptr::eq(m.frame, first) {
                        return Ok(Exit::Return(value));
                    }
                    m.leave();
                    let result = Ok(value);
                    _ = m.answer(0, result);
                }
                step => match m.attempt(step) {
                    Ok(true) => {}
                    Ok(false) => match aside!(m.perform()) {
                        Ok(Flow::Next) => {}
                        other => break other,
                    },
                    Err(error) => break Err(error),
                },
            }
        };
    }
}

impl<'a> Machine<'a> {
    /// Takes a step, if that is quick and sure. If not, it has changed nothing.
    #[inline(always)]
    fn attempt(&mut self, step: &Step) -> PyResult<bool> {
        macro_rules! sure {
            ($value:expr) => {
                match $value {
                    Some(value) => value,
                    None => return Ok(false),
                }
            };
        }
        match step {
            Step::Other | Step::Return | Step::Yield => return Ok(false),
            Step::Pop => self.discard(1),
            Step::PushNull => self.push_or_null(None),
            Step::Copy(down) => self.push_or_null(self.peek_or_null(*down).cloned()),
            Step::Swap(down) => self.place(1).swap(self.place(*down)),
            // SAFETY: the routine holds its constants.
            Step::LoadConst(value) => self.push(unsafe { &**value }.new_ref()),
            Step::LoadFast(i) => {
                self.push_or_null(Some(sure!(self.look_at(*i)).clone()))
            }
            Step::LoadFastBorrow(i) => self.push_borrowed(sure!(self.look_at(*i))),
            Step::StoreFast(i) => self.variable(*i).set(self.pop_or_null()),
            Step::LoadDeref(i) => self.push(sure!(self.cell(*i).ob_ref.get())),
            Step::Jump(target) => self.jump(*target),
            Step::Loop(target) => {
                attend()?;
                self.jump(*target);
            }
            Step::JumpIf(wanted, target) => {
                let truth = sure!(as_bool(self.peek(1)));
                self.discard(1);
                if truth == *wanted {
                    self.jump(*target);
                }
            }
            Step::LoadGlobal(cache) => self.push(sure!(self.cached_global(cache))),
            Step::LoadName(cache) => {
                sure!(self.is_at_top_level().then_some(()));
                self.push(sure!(self.cached_global(cache)));
            }
            Step::StoreGlobal(cache) => sure!(self.store_cached_global(cache)),
            Step::StoreName(cache) => {
                sure!(self.is_at_top_level().then_some(()));
                sure!(self.store_cached_global(cache));
            }
            Step::LoadAttr(cache) => {
                let value = self.found_value(sure!(cache.find(self.peek(1))))?;
                self.replace(1, value);
            }
            Step::LocalAttr(i, cache) => {
                self.push_borrowed(sure!(self.look_at(*i)));
                if let Some(found) = cache.find(self.peek(1)) {
                    self.skip(1);
                    let value = self.found_value(found)?;
                    self.replace(1, value);
                }
            }
            Step::LoadMethod(cache) => match sure!(cache.find(self.peek(1))) {
                Found::Method(function) => self.push_method(function),
                found => {
                    let value = self.found_value(found)?;
                    self.replace(1, value);
                    self.push_or_null(None);
                }
            },
            Step::StoreAttr(cache) => {
                sure!(cache.set(self.peek(1), self.peek(2)))?;
                self.discard(2);
            }
            Step::Binary(cache) => {
                let result = sure!(cache.apply(self.peek(2), self.peek(1)));
                self.replace(2, result);
            }
            Step::CompareAndJump(op, wanted, target) => {
                let truth = sure!(quick_comparison(self.peek(2), self.peek(1), *op));
                self.discard(2);
                self.skip(1);
                if truth == *wanted {
                    self.jump(*target);
                }
            }
            Step::GetItem => {
                let item = sure!(quick_item(self.peek(2), self.peek(1)));
                self.discard_left_first();
                self.push(item);
            }
            Step::SetItem => {
                drop(sure!(quick_store(self.peek(2), self.peek(1), self.peek(3))));
                self.discard(3);
            }
            Step::ForIter => return Ok(false),
            Step::Call(count, cache) => {
                let frame = sure!(self.exact_call(*count, cache)?);
                self.enter(frame)?;
            }
        }
        Ok(true)
    }

    #[inline(always)]
    fn push_borrowed(&mut self, value: &PyObject) {
        // SAFETY: the compiler has seen that the variable keeps it for long enough.
        self.push_or_null(Some(unsafe { StackRef::borrowing(value) }));
    }

    #[inline(always)]
    fn replace(&mut self, operands: u32, result: Owned) {
        self.discard(operands);
        self.push(result);
    }

    /// Goes on in a frame that the running one has made.
    #[inline(always)]
    fn enter(&mut self, callee: Rc<Frame>) -> PyResult<()> {
        let routine = routine_of(&callee.code).ok_or_else(blank)?;
        // SAFETY: it is on the chain from here until `leave`.
        let inner = unsafe { Machine::at(&callee, routine) };
        self.suspend();
        enter_frame(callee)?;
        *self = inner;
        trace::enter(self.frame, self.routine);
        attend()
    }

    /// Ends such a frame, and goes back to its caller.
    #[inline(always)]
    pub fn leave(&mut self) {
        trace::leave();
        let ended = leave_frame().expect("it was entered");
        let caller = current_frame().expect("it was called from this loop");
        let routine = routine_of(&caller.code).expect("it has been running here");
        // SAFETY: the caller is on the chain.
        *self = unsafe { Machine::at(&caller, routine) };
        finish(ended);
    }
}

/// What must not wait long: a refusal in a finalizer, a collection that is due, or Ctrl-C.
#[inline(always)]
pub fn attend() -> PyResult<()> {
    host::check_halt()?;
    host::safe_point()
}
