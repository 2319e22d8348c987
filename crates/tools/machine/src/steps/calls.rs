//! Short cuts for calls: of functions that need no binding, of plain classes, of built-ins,
//! and of a method by way of `super()`.

use built_ins::classes::pins::release_pinned;

use super::Cursor;
use crate::eval::{Context, Purpose, perform};
use crate::prelude::*;

/// The function and its routine, if a call of it runs instructions at once.
#[inline(always)]
fn runnable(callable: &PyObject) -> Option<(&Function, &Routine)> {
    let function = downcast_exact::<Function>(callable)?;
    // SAFETY: no Python runs until a frame holds the code.
    let code = unsafe { function.func_code.peek() }.filter(|code| !code.suspends)?;
    Some((function, routine_of(code)?))
}

/// Makes a frame, lets `fill` put the arguments in it, and goes in.
#[inline(always)]
fn go_in<'a>(
    (function, routine): (&Function, &Routine),
    (next, purpose): (Cursor<'a>, Purpose),
    cx: &mut Context<'a>,
    fill: impl FnOnce(&[Place]),
) -> Cursor<'a> {
    let frame = match routine.frame_for(function.new_ref()) {
        Ok(frame) => frame,
        Err(error) => return cx.raise(error),
    };
    fill(&frame.localsplus);
    if routine.has_cells
        && let Err(error) = frame.add_cells()
    {
        return cx.raise(error);
    }
    cx.enter(frame, routine, next, purpose)
}

#[inline(always)]
fn counted(value: &PyObject) -> Option<StackRef> {
    Some(StackRef::new(value.new_ref()))
}

pub fn call<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let (cache, count) = (unsafe { at.cache::<CallCache>() }, at.this().operands[0]);
    let (callable, place) = (at.peek(count + 2), at.down(count + 2));
    let total = count + u32::from(at.look_at(place + 1).is_some());
    if !type_of(callable).has(flags::TYPE_SUBCLASS)
        && downcast_exact::<Function>(callable).is_none()
    {
        return call_built_in(at, total, cx);
    }
    match sure!(cache.check(callable, total as usize), call_built_in(at, total, cx)) {
        Callee::Function => {
            let callee = sure!(runnable(callable), perform(at, cx));
            go_in(callee, (at.moved(1), Purpose::Call), cx, |places| {
                let take = |i: u32| at.place(at.down(total) + i).take();
                match (places, total) {
                    ([first, ..], 1) => std::mem::forget(first.replace(take(0))),
                    ([first, second, ..], 2) => std::mem::forget([
                        first.replace(take(0)),
                        second.replace(take(1)),
                    ]),
                    _ => (0..total).zip(places).for_each(|(i, to)| to.set(take(i))),
                }
                at.place(place).set(None);
            })
        }
        Callee::Class(init) if total == count => construct(&init, at, cx),
        Callee::Class(_) => perform(at, cx),
    }
}

/// As on the long way, the arguments stay on the stack until `__init__` has returned.
#[inline(never)]
fn construct<'a>(init: &PyObject, at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let (callee, count) =
        (sure!(runnable(init), perform(at, cx)), at.this().operands[0]);
    let class =
        sure!(downcast_exact::<PyTypeObject>(at.peek(count + 2)), perform(at, cx));
    match new_instance::<PyBaseObject>(class) {
        Ok(new) => at.fill(at.down(count + 1), Some(StackRef::new(new.into_object()))),
        Err(error) => return cx.raise(error),
    }
    go_in(callee, (at.moved(1), Purpose::Init), cx, |places| {
        for (down, to) in (1..=count + 1).rev().zip(places) {
            to.set(counted(at.peek(down)));
        }
    })
}

/// Calls a property's getter on the top of the stack, if it is a plain Python function.
#[inline(never)]
pub fn call_getter<'a>(
    getter: &PyObject,
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Option<Cursor<'a>> {
    let callee = runnable(getter).filter(|(_, routine)| routine.takes_exactly(1))?;
    Some(go_in(callee, (at.moved(1), Purpose::Getter), cx, |places| {
        places[0].set(counted(at.peek(1)))
    }))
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
    let operands = at.this().operands[0] + 2;
    let mut few = [at.peek(operands); 4];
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
        _ => return perform(at, cx),
    };
    match result {
        Ok(result) => {
            at.discard(operands - 1);
            at.store(at.down(operands), Some(StackRef::new(result)));
            cx.attend(at.moved(1))
        }
        Err(error) => cx.raise(error),
    }
}

/// What `super().name` found last time: the version tag of the instance's class, the class
/// that the search started after, and the function. The tag vouches for both addresses.
pub struct SuperCache {
    pub name: &'static PyUnicodeObject,
    pub known: Cell<(u32, usize, *const PyObject)>,
}

impl SuperCache {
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

/// A call with no arguments and then `LoadMethod`, which may be `super().name`.
pub fn super_method<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let cache = unsafe { at.cache::<SuperCache>() };
    let is_super = at.peek(2).is(&SUPER_TYPE) && at.look_at(at.down(1)).is_none();
    let arguments = is_super.then(|| super_arguments(cx.frame).ok()).flatten();
    let [class, instance] = sure!(arguments, perform(at, cx));
    let function = sure!(cache.find(&class, &instance), perform(at, cx));
    at.store(at.down(2), Some(StackRef::new(function)));
    at.fill(at.down(1), Some(StackRef::new(instance)));
    at.next()
}
