//! Short cuts for calls: of Python functions, of plain classes, of built-ins, and of a
//! method by way of `super()`.

use std::ptr::NonNull;

use built_ins::classes::pins::release_pinned;

use super::Cursor;
use crate::calls::as_python;
use crate::eval::{Context, Purpose, perform};
use crate::formulas::{leaf_value, set_up};
use crate::prelude::*;
use crate::routine::DEATHS;

/// What one call in a program remembers.
pub struct CallSite {
    cache: CallCache,
    /// The version tag of a class whose `__init__` needs its arguments bound, and that method.
    init: Cell<(u32, Option<NonNull<PyObject>>)>,
    last: Cell<Option<LastCall>>,
}

/// The code that the cache last passed, and for how many arguments.
#[derive(Clone, Copy)]
struct LastCall {
    code: NonNull<PyCodeObject>,
    routine: *const Routine,
    total: u32,
    deaths: u64,
}

impl CallSite {
    pub fn new() -> Self {
        Self {
            cache: CallCache::new(),
            init: Cell::new((0, None)),
            last: Cell::new(None),
        }
    }

    /// The routine of a function that takes exactly so many arguments, and runs at once.
    #[inline(always)]
    fn routine_of<'a>(
        &self,
        function: &'a Function,
        total: u32,
    ) -> Option<&'a Routine> {
        // SAFETY: only its address is looked at.
        let code = NonNull::from(unsafe { function.func_code.peek() }?);
        match self.last.get() {
            Some(last)
                if last.code == code
                    && last.total == total
                    && last.deaths == DEATHS.get() =>
            {
                // SAFETY: it is the same code, which holds it.
                Some(unsafe { &*last.routine })
            }
            _ => self.consult_cache(function, code, total),
        }
    }

    #[inline(never)]
    fn consult_cache<'a>(
        &self,
        function: &'a Function,
        code: NonNull<PyCodeObject>,
        total: u32,
    ) -> Option<&'a Routine> {
        self.cache.check(function.as_object(), total as usize)?;
        let (_, routine) = runnable(function.as_object())?;
        self.last.set(Some(LastCall { code, routine, total, deaths: DEATHS.get() }));
        Some(routine)
    }

    /// The `__init__` of a class for which a call only allocates an instance and calls that.
    #[inline(always)]
    fn init_of(&self, callable: &PyObject) -> Option<Owned> {
        let class = downcast::<PyTypeObject>(callable)?;
        let tag = version_tag(class)?;
        if self.init.get().0 != tag {
            self.init.set((tag, plain_init(class)));
        }
        let init = self.init.get().1?;
        let is_plain = type_of(class).tp_call.same_as(&TYPE_TYPE.tp_call)
            && !class.has(flags::IS_ABSTRACT);
        // SAFETY: a class's dictionary has held it for as long as the tag has stood.
        is_plain.then(|| unsafe { init.as_ref() }.new_ref())
    }
}

/// Makes a frame, lets `fill` put the arguments in it, and goes in.
#[inline(always)]
fn go_in<'a>(
    (function, routine): (Owned<Function>, &Routine),
    (next, purpose): (Cursor<'a>, Purpose),
    cx: &mut Context<'a>,
    fill: impl FnOnce(&Frame) -> PyResult<()>,
) -> Cursor<'a> {
    match routine.ready_frame(function, fill) {
        Ok(frame) => cx.enter(frame, routine, next, purpose),
        Err(error) => cx.raise(error),
    }
}

#[inline(always)]
fn counted(value: &PyObject) -> StackRef {
    StackRef::new(value.new_ref())
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    fn taken_below_top(self, i: u32) -> Option<StackRef> {
        if i < self.this().top { self.place(i).take() } else { None }
    }

    /// Ends a call that has its result. Its length takes in an instruction that drops that.
    #[inline(always)]
    fn returned(self, result: Owned) -> Self {
        let operands = self.this().operand + 2;
        self.discard(operands);
        match self.this().length {
            1 => self.fill(self.down(operands), Some(StackRef::new(result))),
            _ => quick_drop(result),
        }
        self.next()
    }
}

pub fn call<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let count = at.this().operand;
    let (callable, place) = (at.peek(count + 2), at.down(count + 2));
    let total = count + u32::from(at.look_at(place + 1).is_some());
    if downcast_exact::<Function>(callable).is_some() {
        call_function(at, total, cx)
    } else if !type_of(callable).has(flags::TYPE_SUBCLASS) {
        call_built_in(at, total, cx)
    } else if downcast::<PyTypeObject>(callable)
        .is_some_and(|ty| ty.has(flags::HEAPTYPE))
    {
        call_class(at, total, cx)
    } else {
        call_built_in(at, total, cx)
    }
}

#[inline(never)]
fn call_function<'a>(at: Cursor<'a>, total: u32, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this.
    let site = unsafe { at.data::<CallSite>() };
    let (place, first) = (at.down(at.this().operand + 2), at.down(total));
    let function =
        sure!(downcast_exact(at.peek(at.this().operand + 2)), perform(at, cx));
    let routine = sure!(site.routine_of(function, total), call_binding(at, &[], cx));
    if routine.leaf.may_be_one()
        && let Some(next) = call_leaf(at, function, routine, first)
    {
        return next;
    }
    let function = sure!(at.place(place).take(), perform(at, cx)).into_owned();
    // SAFETY: it has just been seen to be one.
    go_in(
        (unsafe { function.cast() }, routine),
        (at.moved(1), Purpose::Call),
        cx,
        |frame| {
            let (mut from, mut to) = (first, frame.localsplus.as_ptr());
            while let Some(argument) = at.taken_below_top(from) {
                // SAFETY: the frame has a place for each argument.
                std::mem::forget(unsafe { &*to }.replace(Some(argument)));
                (from, to) = (from + 1, to.wrapping_add(1));
            }
            Ok(())
        },
    )
}

#[inline(never)]
fn call_leaf<'a>(
    at: Cursor<'a>,
    function: &Function,
    routine: &Routine,
    first: u32,
) -> Option<Cursor<'a>> {
    Some(at.returned(leaf_value(function, routine, at.place(first))?.counted()))
}

/// A call of a function whose arguments need sorting out, or that makes a generator. If any
/// have names, the tuple of those is on top.
#[inline(never)]
fn call_binding<'a>(
    at: Cursor<'a>,
    names: &[Owned],
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    let end = at.down((!names.is_empty()).into());
    let place = end - at.this().operand - 2;
    let (function, routine) =
        sure!(at.look_at(place).and_then(|f| as_python(f)), perform(at, cx));
    let function = function.new_ref();
    at.store(place, None);
    if !names.is_empty() {
        // The routine holds it too.
        at.store(end, None);
    }
    let first = place + 1 + u32::from(at.look_at(place + 1).is_none());
    let first_named = end - names.len() as u32;
    let take = |i| at.place(i).take().expect("an argument is never NULL");
    let keywords = names.iter().cloned().zip((first_named..end).map(take));
    let bound = routine.frame_for(function).and_then(|frame| {
        routine.bind(&frame, (first..first_named).map(take), keywords)?;
        Ok(frame)
    });
    let entered = bound.and_then(|frame| match frame.code.suspends {
        true => start(frame).map(|made| {
            at.fill(place, Some(StackRef::new(made)));
            at.moved(1)
        }),
        false => routine
            .add_cells(&frame)
            .map(|()| cx.enter(frame, routine, at.moved(1), Purpose::Call)),
    });
    entered.unwrap_or_else(|error| cx.raise(error))
}

/// A call of a method that has been bound already.
#[inline(never)]
fn call_bound<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let count = at.this().operand;
    Machine::at(cx.frame, cx.routine, at).take_method_apart(count);
    match downcast_exact::<Function>(at.peek(count + 2)) {
        Some(_) => call_function(at, count + 1, cx),
        None => perform(at, cx),
    }
}

#[inline(never)]
fn call_class<'a>(at: Cursor<'a>, total: u32, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this.
    let (site, count) = (unsafe { at.data::<CallSite>() }, at.this().operand);
    let class = at.peek(count + 2);
    let init = match site.cache.check(class, total as usize) {
        Some(Callee::Class(init)) => Some(init),
        _ => site.init_of(class),
    };
    let entered = init.and_then(|init| construct(&init, at, 0, &[], cx));
    entered.unwrap_or_else(|| perform(at, cx))
}

pub fn call_with_keywords<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this.
    let (site, count) = (unsafe { at.data::<CallSite>() }, at.this().operand);
    let names = sure!(downcast_exact::<PyTupleObject>(at.peek(1)), perform(at, cx));
    let init = site.init_of(at.peek(count + 3));
    let entered = init.and_then(|init| construct(&init, at, 1, names.items(), cx));
    entered.unwrap_or_else(|| call_binding(at, names.items(), cx))
}

/// As on the long way, the arguments stay on the stack until `__init__` has returned.
/// So many other things are on top of them.
#[inline(always)]
fn construct<'a>(
    init: &PyObject,
    at: Cursor<'a>,
    on_top: u32,
    names: &[Owned],
    cx: &mut Context<'a>,
) -> Option<Cursor<'a>> {
    let ((function, routine), given) = (runnable(init)?, at.this().operand + 1);
    let class = downcast::<PyTypeObject>(at.peek(on_top + given + 1))?;
    at.look_at(at.down(on_top + given)).is_none().then_some(())?;
    let place = at.place(at.down(on_top + given));
    // SAFETY: it is a finished class whose `tp_new` is that of `object`.
    let new = match unsafe { gc_alloc(class, 0) } {
        Ok(new) => new,
        Err(error) => return Some(cx.raise(error)),
    };
    if on_top == 0
        && routine.takes_exactly(given as usize)
        && set_up(&new, function, routine, place)
    {
        return Some(cx.attend(at.returned(new)));
    }
    at.fill(at.down(on_top + given), Some(StackRef::new(new)));
    Some(go_in(
        (function.new_ref(), routine),
        (at.moved(1), Purpose::Init),
        cx,
        |frame| {
            let argument = |i: usize| counted(at.peek(on_top + given - i as u32));
            let positional = given as usize - names.len();
            let keywords = names.iter().cloned().zip((positional..).map(argument));
            routine.bind(frame, (0..positional).map(argument), keywords)
        },
    ))
}

/// Calls a property's getter on the top of the stack, if it is a plain Python function.
#[inline(never)]
pub fn call_getter<'a>(
    getter: &PyObject,
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Option<Cursor<'a>> {
    let (function, routine) =
        runnable(getter).filter(|(_, routine)| routine.takes_exactly(1))?;
    if routine.leaf.may_be_one()
        && let Some(value) = leaf_value(function, routine, at.place(at.down(1)))
    {
        return Some(at.answer(1, Ok(value.counted()), cx));
    }
    Some(go_in(
        (function.new_ref(), routine),
        (at.moved(1), Purpose::Getter),
        cx,
        |frame| {
            frame.store(0, at.peek(1).new_ref());
            Ok(())
        },
    ))
}

/// The Rust function behind a built-in, what it is bound to, and its other arguments.
#[inline(always)]
fn native<'a>(
    callable: &'a PyObject,
    arguments: &'a [&'a PyObject],
) -> Option<(MethodFunc, &'a PyObject, &'a [&'a PyObject])> {
    if let Some(bound) = downcast_exact::<PyCFunctionObject>(callable) {
        // SAFETY: only the collector changes these, and the stack holds the method.
        let (method, this) = unsafe { bound.m_descr.peek().zip(bound.m_self.peek()) }?;
        return Some((method.d_method.get()?.function, this, arguments));
    }
    let (method, (this, rest)) =
        (downcast_exact::<PyMethodDescrObject>(callable)?, arguments.split_first()?);
    type_of(this).is(method.d_common.owner()).then_some((
        method.d_method.get()?.function,
        this,
        rest,
    ))
}

#[inline(never)]
fn call_built_in<'a>(at: Cursor<'a>, total: u32, cx: &mut Context<'a>) -> Cursor<'a> {
    let operands = at.this().operand + 2;
    let mut few = [at.peek(operands); 6];
    let (callable, arguments) =
        (few[0], sure!(few.get_mut(..total as usize), perform(at, cx)));
    for (down, argument) in (1..=total).rev().zip(arguments.iter_mut()) {
        *argument = at.peek(down);
    }
    release_pinned();
    let result = match native(callable, arguments) {
        Some((MethodFunc::Any(f), this, positional)) => {
            recursing(|| f(this, Args { positional, keywords: &[] }))
        }
        Some((MethodFunc::NoArgs(f), this, [])) => recursing(|| f(this)),
        Some((MethodFunc::One(f), this, [argument])) => recursing(|| f(this, argument)),
        _ if type_of(callable).is(&METHOD_TYPE) => return call_bound(at, cx),
        _ => built_ins::operations::call(callable, arguments),
    };
    match result {
        Ok(result) => cx.attend(at.returned(result)),
        Err(error) => cx.raise(error),
    }
}

/// What `super().name` found last time: the version tag of the instance's class, the class
/// that the search started after, and the function. The tag vouches for both addresses.
pub struct SuperCache {
    name: &'static PyUnicodeObject,
    known: Cell<(u32, usize, *const PyObject)>,
}

impl SuperCache {
    pub fn new(name: &'static PyUnicodeObject) -> Self {
        Self { name, known: Cell::new((0, 0, std::ptr::null())) }
    }

    fn find(&self, class: &PyObject, instance: &PyObject) -> Option<Owned> {
        let ty = Some(type_of(instance)).filter(|ty| !ty.has(flags::TYPE_SUBCLASS))?;
        let (version, (tag, after, _)) = (version_tag(ty)?, self.known.get());
        if (tag, after) != (version, class.id()) {
            let mro = ty.ancestors();
            let later = &mro[mro.iter().position(|ancestor| ancestor.is(class))? + 1..];
            let found = find_among(borrow_all(later), self.name).ok()??;
            let is_fit = |wrapper: &PyWrapperDescrObject| {
                ty.is_subtype(wrapper.d_common.owner())
            };
            let is_plain = type_of(&found).is(&FUNCTION_TYPE)
                || downcast(&found).is_some_and(is_fit);
            (is_plain && ty.tp_version_tag.get() == version).then_some(())?;
            self.known.set((version, class.id(), found.as_ptr()));
        }
        // SAFETY: a class's dictionary has held it for as long as the tag has stood.
        Some(unsafe { &*self.known.get().2 }.new_ref())
    }
}

/// A call with no arguments and then `LoadMethod`, which may be `super().name`. Its operand
/// is the place of the cell that has the class.
pub fn super_method<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let cache = unsafe { at.data::<SuperCache>() };
    let find = || {
        (at.peek(2).is(&SUPER_TYPE) && at.look_at(at.down(1)).is_none())
            .then_some(())?;
        let cell = downcast_exact::<PyCellObject>(at.look_at(at.this().operand)?)?;
        let instance = at.look_at(0)?.new_ref();
        Some((cache.find(&*cell.ob_ref.get()?, &instance)?, instance))
    };
    let (function, instance) = sure!(find(), perform(at, cx));
    at.store(at.down(2), Some(StackRef::new(function)));
    at.fill(at.down(1), Some(StackRef::new(instance)));
    at.next()
}
