//! Short cuts for names and attributes, by way of chapter 12's caches.

use built_ins::exceptions::with_target;

use super::calls::call_getter;
use super::{Cursor, dunders};
use crate::eval::{Context, operate, perform};
use crate::formulas::class_method;
use crate::instructions::blame_attribute;
use crate::prelude::*;

/// The globals, if they are a plain dictionary and, for a `NAMED` one, the namespace too.
#[inline(always)]
fn plain_globals<const NAMED: bool>(frame: &Frame) -> Option<&PyDictObject> {
    let globals = &frame.function.globals().ok()?.ob_base;
    // SAFETY: no Python runs before the comparison.
    let is_namespace =
        || unsafe { frame.namespace.peek() }.is_some_and(|own| own.is(globals));
    downcast_exact(globals).filter(|_| !NAMED || is_namespace())
}

pub fn load_global<'a, const NAMED: bool>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let cache = unsafe { at.data::<GlobalCache>() };
    let scopes = plain_globals::<NAMED>(cx.frame)
        .zip(downcast_exact(cx.frame.function.builtins()));
    let value = scopes.and_then(|(globals, builtins)| cache.get(globals, builtins));
    at.push(sure!(value, perform(at, cx)))
}

pub fn store_global<'a, const NAMED: bool>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let cache = unsafe { at.data::<GlobalCache>() };
    let old = plain_globals::<NAMED>(cx.frame)
        .and_then(|globals| cache.replace(globals, at.peek(1)));
    quick_drop(sure!(old, perform(at, cx)));
    at.discard(1);
    at.moved(1)
}

/// What the step's cache knows of the top of the stack, or else the routes that all share.
#[inline(always)]
fn find(at: Cursor) -> Option<Found> {
    // SAFETY: it was chosen with this cache.
    let (cache, obj) = (unsafe { at.data::<DotCache>() }, at.peek(1));
    cache.find(obj).or_else(|| quick_find(obj, cache.name()))
}

/// Finishes reading an attribute of the top of the stack.
#[inline(never)]
fn finish<'a>(found: Found, at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let obj = at.peek(1);
    let result = match &found {
        Found::Descriptor(descriptor) => dunders::get(descriptor, obj),
        _ => None,
    };
    conclude(result.unwrap_or_else(|| found.finish(obj)), at, cx)
}

#[inline(never)]
fn not_found<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let name = unsafe { at.data::<DotCache>() }.name();
    conclude(sure!(dunders::fall_back(at.peek(1), name), operate(at, cx)), at, cx)
}

#[inline(always)]
fn conclude<'a>(result: PyResult, at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let blame = |error| blame_attribute(error, at.peek(1), cx.routine, cx.frame);
    at.answer(1, result.map_err(blame), cx)
}

pub fn load_attr<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    match sure!(find(at), not_found(at, cx)) {
        Found::Value(value) => at.answer(1, Ok(value), cx),
        Found::Getter(getter) => call_getter(&getter, at, cx)
            .unwrap_or_else(|| finish(Found::Getter(getter), at, cx)),
        found => finish(found, at, cx),
    }
}

pub fn load_method<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let of_class = || class_method(at.peek(1), unsafe { at.data::<DotCache>() }.name());
    match sure!(find(at).or_else(|| of_class().map(Found::Method)), not_found(at, cx)) {
        Found::Method(function) => {
            let instance = at.place(at.down(1)).replace(Some(StackRef::new(function)));
            at.fill(at.this().top, instance);
            at.moved(1)
        }
        found => finish(found, at, cx),
    }
}

pub fn store_attr<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let (cache, obj, value) =
        (unsafe { at.data::<DotCache>() }, at.peek(1), at.peek(2));
    let by_python = || Some(dunders::store(obj, cache.name(), value)?.map(drop));
    let result = sure!(cache.set(obj, value).or_else(by_python), operate(at, cx));
    at.done(2, result.map_err(|error| with_target(error, obj, cache.name())), cx)
}
