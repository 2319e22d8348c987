//! Short cuts for names and attributes, by way of chapter 12's caches.

use super::Cursor;
use super::calls::call_getter;
use super::operands::{STACK, Source, step_back};
use crate::eval::{Context, perform};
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
    let cache = unsafe { at.cache::<GlobalCache>() };
    let scopes = plain_globals::<NAMED>(cx.frame)
        .zip(downcast_exact(cx.frame.function.builtins()));
    let value = scopes.and_then(|(globals, builtins)| cache.get(globals, builtins));
    at.push(sure!(value, perform(at, cx)));
    at.next()
}

pub fn store_global<'a, const NAMED: bool>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let cache = unsafe { at.cache::<GlobalCache>() };
    let old = plain_globals::<NAMED>(cx.frame)
        .and_then(|globals| cache.replace(globals, at.peek(1)));
    quick_drop(sure!(old, perform(at, cx)));
    at.discard(1);
    at.moved(1)
}

/// What the step's cache knows of its first operand. Where that is on the stack, this is the
/// last chance of a short cut, so the routes that all caches share are tried too.
#[inline(always)]
fn find<const A: Source>(at: Cursor) -> Option<Found> {
    // SAFETY: it was chosen with this cache.
    let (cache, obj) = (unsafe { at.cache::<DotCache>() }, at.operand(A, 0)?);
    cache
        .find(obj)
        .or_else(|| if A == STACK { quick_find(obj, cache.name()) } else { None })
}

/// Finishes reading an attribute of the top of the stack.
#[inline(never)]
fn finish<'a>(found: Found, at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    match found.finish(at.peek(1)) {
        Ok(value) => {
            at.store(at.down(1), Some(StackRef::new(value)));
            at.moved(1)
        }
        Err(error) => {
            cx.raise(blame_attribute(error, at.peek(1), cx.routine, cx.frame))
        }
    }
}

pub fn load_attr<'a, const A: Source>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    match find::<A>(at) {
        Some(Found::Value(value)) => {
            at.consume(A, 0);
            at.give(value)
        }
        Some(Found::Getter(getter)) if A == STACK => match call_getter(&getter, at, cx)
        {
            Some(inside) => inside,
            None => finish(Found::Getter(getter), at, cx),
        },
        Some(found) if A == STACK => finish(found, at, cx),
        _ => step_back(A, STACK, at, cx),
    }
}

pub fn load_method<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    match sure!(find::<STACK>(at), perform(at, cx)) {
        Found::Method(function) => {
            let instance = at.place(at.down(1)).replace(Some(StackRef::new(function)));
            at.fill(at.this().top, instance);
            at.moved(1)
        }
        found => finish(found, at, cx),
    }
}

/// The value is on the stack, under the object if that is there too.
pub fn store_attr<'a, const A: Source>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    // SAFETY: it was chosen with this cache.
    let (cache, place) =
        (unsafe { at.cache::<DotCache>() }, at.this().destination as u32);
    let operands = at.operand(A, 0).zip(at.look_at(place));
    let stored = operands.and_then(|(obj, value)| cache.set(obj, value));
    if let Err(error) = sure!(stored, step_back(A, STACK, at, cx)) {
        return cx.raise(error);
    }
    at.consume(A, 0);
    at.store(place, None);
    at.next()
}
