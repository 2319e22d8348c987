//! Calls. A Python function takes over its caller's references to the arguments, as in
//! CPython, so that one which nothing else holds dies when the function is done with it.

use built_ins::classes::pins::release_pinned;
use built_ins::values::unpacking::function_title;

use crate::eval::attend;
use crate::instructions::is_iterable;
use crate::prelude::*;

/// How many arguments can be lent to a built-in without allocating.
const FEW: usize = 8;

/// The function and its routine, if its body is instructions.
#[inline]
pub fn as_python(callable: &PyObject) -> Option<(&Function, &Routine)> {
    let function = downcast_exact::<Function>(callable)?;
    // SAFETY: no Python runs until a frame holds the code.
    Some((function, routine_of(unsafe { function.func_code.peek() }?)?))
}

/// What is left to do with a frame that has its arguments: run it, or keep it for later.
#[inline]
fn launch(m: &mut Machine, frame: Rc<Frame>, routine: &Routine) -> PyResult<Flow> {
    if frame.code.suspends {
        return m.answer(0, start(frame)).map(|()| Flow::Next);
    }
    routine.add_cells(&frame)?;
    Ok(Flow::Enter(frame))
}

impl Machine<'_> {
    /// How many arguments a call has, counting any `self`.
    #[inline(always)]
    fn with_self(&self, count: u32) -> u32 {
        count + u32::from(self.peek_or_null(count + 1).is_some())
    }

    /// `Call`, or with the names of the last few arguments, `CallKw`.
    pub fn call(&mut self, count: u32, names: &[Owned]) -> PyResult<Flow> {
        self.take_method_apart(count);
        let (callable, total) = (self.peek(count + 2), self.with_self(count));
        let Some((function, routine)) = as_python(callable) else {
            let result = self.call_built_in(callable, total, names);
            self.answer(count + 2, result)?;
            return attend().map(|()| Flow::Next);
        };
        let frame = routine.frame_for(function.new_ref())?;
        let take = |place: &Place| place.take().expect("an argument is never NULL");
        let by_name = self.pop_places(names.len() as u32).iter().map(take);
        let keywords = names.iter().cloned().zip(by_name);
        let positional = self.pop_places(total - names.len() as u32).iter().map(take);
        let bound = routine.bind(&frame, positional, keywords);
        self.discard(count + 2 - total);
        bound.and_then(|()| launch(self, frame, routine))
    }

    /// Puts a bound method's function in its place, and its instance in that of `self`.
    pub fn take_method_apart(&self, count: u32) {
        if self.peek_or_null(count + 1).is_none()
            && let Some(method) = downcast_exact::<PyMethodObject>(self.peek(count + 2))
            && let Some(function) =
                method.im_func.get().filter(|f| as_python(f).is_some())
        {
            self.place(count + 1).set(method.im_self.get().map(StackRef::new));
            self.place(count + 2).set(Some(StackRef::new(function)));
        }
    }

    /// Lends the arguments to anything that is not a Python function.
    fn call_built_in(
        &self,
        callable: &PyObject,
        total: u32,
        names: &[Owned],
    ) -> PyResult {
        release_pinned();
        let arguments = (1..=total).rev().map(|down| self.peek(down));
        if names.is_empty() && total as usize <= FEW {
            let mut few = [callable; FEW];
            few.iter_mut().zip(arguments).for_each(|(place, value)| *place = value);
            return call(callable, &few[..total as usize]);
        }
        let arguments = Vec::from_iter(arguments);
        let (positional, by_name) = arguments.split_at(arguments.len() - names.len());
        let names = names.iter().map(|name| as_str(name).unwrap_or_default());
        let keywords = &Vec::from_iter(names.zip(by_name.iter().copied()));
        call_with(callable, Args { positional, keywords })
    }

    /// `CallEx`. The tuple and the dictionary outlive a built-in, but not a Python function.
    pub fn call_spread(&mut self) -> PyResult<Flow> {
        let callable = self.peek(4);
        if !type_of(self.peek(2)).is(&TUPLE_TYPE) {
            let whole = spread(callable, self.peek(2))?;
            self.place(2).set(Some(StackRef::new(whole)));
        }
        let positional = cast::<PyTupleObject>(self.peek(2))?.items();
        let pairs = keyword_pairs(self.peek_or_null(1).map(|mapping| &**mapping))?;
        let Some((function, routine)) = as_python(callable) else {
            release_pinned();
            let named =
                pairs.iter().map(|(k, v)| (as_str(k).unwrap_or_default(), &**v));
            let keywords = &Vec::from_iter(named);
            let result = call_with(
                callable,
                Args { positional: borrow_all(positional), keywords },
            );
            drop(pairs);
            self.answer(4, result)?;
            return attend().map(|()| Flow::Next);
        };
        let frame = routine.frame_for(function.new_ref())?;
        let keywords =
            pairs.into_iter().map(|(key, value)| (key, StackRef::new(value)));
        let values = positional.iter().cloned().map(StackRef::new);
        bind_arguments(&frame, values, keywords.collect())?;
        self.place(2).set(None);
        self.discard(4);
        launch(self, frame, routine)
    }
}

fn spread(callable: &PyObject, iterable: &PyObject) -> PyResult {
    if !is_iterable(iterable) {
        let (title, ty) = (function_title(callable)?, type_of(iterable));
        raise!(TYPE_ERROR, "{title} argument after * must be an iterable, not {ty}");
    }
    call(&TUPLE_TYPE, &[iterable])
}

fn keyword_pairs(mapping: Option<&PyObject>) -> PyResult<Vec<(Owned, Owned)>> {
    let Some(mapping) = mapping else { return Ok(Vec::new()) };
    let dict = cast::<PyDictObject>(mapping)?;
    let mut pairs = Vec::with_capacity(dict.ma_used.get());
    if dict.ma_used.get() > 0 {
        let pair = |entry: &Entry| (entry.key.clone(), entry.value.clone());
        dict.table(|table| pairs.extend(table.entries.iter().flatten().map(pair)));
    }
    if pairs.iter().any(|(key, _)| as_str(key).is_none()) {
        raise!(TYPE_ERROR, "keywords must be strings");
    } else if pairs.iter().any(|(key, _)| !type_of(key).is(&STR_TYPE)) {
        unsupported!("a keyword that is of a subclass of str");
    }
    Ok(pairs)
}
