//! One step for a run of instructions: formulas, and then one thing done with them.
//!
//! A step is fused once it has run a few times, as far as the values of that moment allow.
//! It takes the place of the first instruction only. The others are still there, for when a
//! formula misses, and for any jump that lands on one. One that misses often is fused again,
//! and shorter.

use compiler::Instruction as I;

use super::pushing::Pushed;
use super::{Cursor, Step};
use crate::eval::{Action, Context};
use crate::formulas::{
    ANY, Dot, Item, Parts, Reader, Record, Scope, Term, Value, by_kind,
};
use crate::prelude::*;

/// How many runs are let pass first.
const WARM_UP: u16 = 2;
const LONGEST: usize = 60;

pub struct Fused {
    /// What is left on the stack, under the ending's operands.
    pushed: Pushed,
    /// Places of the stack that it uses up, and whose death must not be able to matter.
    watched: Box<[u32]>,
    /// It uses up the stack from this place.
    bottom: u32,
    /// The ending's operands.
    terms: [Term; 3],
    /// The place for the value.
    destination: u32,
    /// Where a jump goes.
    landing: *const Step,
    dot: Option<&'static Dot>,
    length: usize,
    record: Record,
}

/// The copy of an ending that suits a run. One that leaves the stack alone has a copy for each
/// kind of its first term.
macro_rules! suited {
 ($ending:ident $(<$extra:literal>)?, $fused:expr, $top:expr) => {{
 let fused: Fused = $fused;
 let run: Action = match fused.pushed.is_empty() && fused.bottom == $top {
 true => by_kind!(fused.terms[0], KIND => $ending::<false, KIND $(, $extra)?>),
 false => $ending::<true, ANY $(, $extra)?>,
 };
 (run, fused)
 }};
}

/// The step of an instruction that may start a run.
pub fn warm_up<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let step = at.this();
    step.runs.update(|n| n + 1);
    if step.runs.get() > WARM_UP {
        fuse(at, cx, LONGEST);
        return at;
    }
    (step.single)(at, cx)
}

pub fn may_start_a_run(instruction: I) -> bool {
    use I::*;
    matches!(
        instruction,
        LoadFast(_)
            | LoadFastBorrow(_)
            | LoadConst(_)
            | LoadDeref(_)
            | LoadGlobal(_)
            | LoadName(_)
            | LoadAttr(_)
            | GetItem
            | Binary(_)
            | InPlace(_)
            | Unary(_)
            | Compare(_)
            | Is(_)
            | In(_)
            | Copy(_)
            | Swap(_)
            | PushNull
    )
}

/// Gives the step the longest run that works now, of at most so many instructions.
#[cold]
fn fuse(at: Cursor, cx: &Context, longest: usize) {
    let (step, routine, parts) = (at.this(), cx.routine, Parts::default());
    let first = step.position as usize - 1;
    let ahead = &routine.compiled.instructions[first..];
    let mut reader = Reader::in_frame(routine, &parts, at.scope(cx), step.top);
    let mut best = None;
    for (length, &instruction) in (1..=longest).zip(ahead) {
        if let [I::Call(1), I::Pop, ..] = ahead[length - 1..]
            && let Some(whole) = appending(reader.clone(), step.top)
        {
            best = Some((whole, length + 1));
            break;
        } else if let Some(whole) =
            ending(reader.clone(), instruction, &parts, step.top)
        {
            best = Some((whole, length));
            break;
        } else if reader.read(instruction).is_none() {
            break;
        } else if let Some(so_far) = leaving(reader.clone(), step.top) {
            best = Some((so_far, length));
        }
    }
    let Some(((run, fused), length @ 2..)) = best else {
        return step.run.set(step.single);
    };
    let step_at = |mut i: usize| {
        while let I::Jump(target) = routine.compiled.instructions[i]
            && target as usize > i
        {
            i = target as usize;
        }
        &raw const routine.steps()[i]
    };
    let landing = match ahead[length - 1] {
        I::JumpIfFalse(to) | I::JumpIfTrue(to) => step_at(to as usize),
        _ => std::ptr::null(),
    };
    step.fused.set(routine.parts.keep(Fused { length, landing, ..fused }));
    step.after.set(step_at(first + length));
    step.run.set(run);
    routine.parts.keep(parts);
}

/// A run whose ending takes these terms. `kept` is an item that the ending stores.
fn outline(
    reader: Reader,
    terms: &[Term],
    kept: Option<Item>,
    top: u32,
) -> Option<Fused> {
    let Reader { stack, bottom, .. } = reader;
    (stack.is_empty() || bottom == top).then_some(())?;
    let is_kept = |&i: &u32| matches!(kept, Some(Item::Held(place)) if place == i);
    let watched = Box::from_iter((bottom..top).filter(|i| !is_kept(i)));
    Some(Fused {
        pushed: Pushed::new(&stack, top)?,
        watched,
        bottom,
        terms: std::array::from_fn(|i| terms.get(i).copied().unwrap_or(Term::Place(0))),
        destination: 0,
        landing: std::ptr::null(),
        dot: None,
        length: 0,
        record: Record::default(),
    })
}

/// A run that only leaves things on the stack.
fn leaving(mut reader: Reader, top: u32) -> Option<(Action, Fused)> {
    if let [Item::Worked(term)] = reader.stack[..] {
        reader.stack.clear();
        let fused = outline(reader, &[term], None, top)?;
        let (destination, bottom) = (fused.bottom, top.min(fused.bottom + 1));
        // Its place is to be written over, and so is not to be emptied. But it is still watched.
        return Some(match fused.watched.is_empty() {
            true => suited!(assign, Fused { destination, bottom, ..fused }, top),
            false => (assign::<true, ANY>, Fused { destination, bottom, ..fused }),
        });
    }
    Some((push, outline(reader, &[], None, top)?))
}

/// A run that ends with a call of one argument whose result is dropped, if that is `list.append`.
fn appending(mut reader: Reader, top: u32) -> Option<(Action, Fused)> {
    let [.., Item::Method(dot), _, _] = reader.stack[..] else { return None };
    let (value, row, _) = (reader.term()?, reader.term()?, reader.pop()?);
    let is_list =
        |obj: &PyObject| type_of(obj).is(&LIST_TYPE) && dot.name.as_str() == "append";
    reader.tried(|scope| row.object(scope).is_some_and(is_list))?;
    Some(suited!(append, outline(reader, &[value, row], None, top)?, top))
}

/// A run that ends with this instruction, if it is one that changes something.
fn ending(
    mut reader: Reader,
    last: I,
    parts: &Parts,
    top: u32,
) -> Option<(Action, Fused)> {
    Some(match last {
        I::StoreFast(destination) => {
            let value = reader.pop().filter(|item| !matches!(item, Item::Lent(_)))?;
            let fused = Fused {
                destination,
                ..outline(reader, &[value.term()?], Some(value), top)?
            };
            if matches!(value, Item::Held(_)) {
                (copy, fused)
            } else {
                suited!(assign, fused, top)
            }
        }
        I::JumpIfFalse(_) | I::JumpIfTrue(_) => {
            let test = reader.term()?;
            reader.tried(|scope| test.value(scope).and_then(Value::truth).is_some())?;
            let fused = outline(reader, &[test], None, top)?;
            if matches!(last, I::JumpIfTrue(_)) {
                suited!(jump<true>, fused, top)
            } else {
                suited!(jump<false>, fused, top)
            }
        }
        I::StoreAttr(name) => {
            let (obj, value) = (reader.term()?, reader.pop()?);
            let dot = Some(parts.keep(Dot::new(reader.routine.names[name as usize])));
            let fused = outline(reader, &[value.term()?, obj], Some(value), top)?;
            suited!(store_attribute, Fused { dot, ..fused }, top)
        }
        I::SetItem => {
            let (key, obj, value) = (reader.term()?, reader.term()?, reader.pop()?);
            suited!(
                store_item,
                outline(reader, &[value.term()?, obj, key], Some(value), top)?,
                top
            )
        }
        _ => return None,
    })
}

/// Whether a reference can be let go of late, along with up to so many others, unnoticed.
#[inline(always)]
fn goes_quietly(held: &StackRef, others: usize) -> bool {
    held.is_borrowed() || held.ob_refcnt.get() as usize > others || dies_quietly(held)
}

#[inline(never)]
fn dies_quietly(obj: &PyObject) -> bool {
    let is_atom = |obj: &PyObject| {
        [INT_TYPE.address(), FLOAT_TYPE.address(), STR_TYPE.address()]
            .contains(&obj.ob_type.get())
            || obj.is_immortal()
    };
    let is_flat = |row: &PyTupleObject| row.items().iter().all(|item| is_atom(item));
    is_atom(obj) || downcast_exact(obj).is_some_and(is_flat)
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    fn scope(self, cx: &Context<'a>) -> Scope<'a> {
        Scope { places: self.places, function: &cx.frame.function }
    }

    #[inline(always)]
    fn fused(self) -> &'a Fused {
        // SAFETY: only a step that has one asks, and the routine keeps it.
        unsafe { &*self.this().fused.get() }
    }

    #[inline(always)]
    fn after(self) -> Self {
        Self { step: self.this().after.get(), ..self }
    }

    /// All that comes before the ending, in a run that uses the stack.
    #[inline(always)]
    fn prepare(self, scope: Scope) -> Option<()> {
        let Fused { pushed, watched, .. } = self.fused();
        let is_quiet = |&i| {
            scope.held(i).is_some_and(|held| goes_quietly(held, watched.len() + 1))
        };
        watched.iter().all(is_quiet).then_some(())?;
        if pushed.is_empty() { Some(()) } else { pushed.fill_apart(self, scope) }
    }

    /// Tries the run. `end` is given the value of the first term. It changes nothing unless
    /// it answers, with where to go on and what to let go of.
    #[inline(always)]
    fn attempt<const USES_STACK: bool, const KIND: u8>(
        self,
        cx: &mut Context<'a>,
        end: impl FnOnce(Value, &'a Fused, Scope<'a>) -> Option<(Self, Option<StackRef>)>,
    ) -> Self {
        let (fused, scope) = (self.fused(), self.scope(cx));
        fused.record.note_try();
        if (!USES_STACK || self.prepare(scope).is_some())
            // SAFETY: the step was chosen for that kind.
            && let Some(first) = unsafe { fused.terms[0].known::<KIND>() }.value(scope)
            && let Some((next, old)) = end(first, fused, scope)
        {
            if USES_STACK {
                (fused.bottom..self.this().top).for_each(|i| self.store(i, None));
            }
            return next.without(old);
        }
        miss(self, cx)
    }

    /// Puts a value in a place, and hands over any old one that has to be let go of.
    #[inline(always)]
    fn exchange(self, i: u32, value: Value) -> Option<StackRef> {
        match self.look_at(i) {
            Some(old) if !old.is_borrowed() && value.overwrites(old) => None,
            _ => self.place(i).replace(Some(StackRef::new(value.counted()))),
        }
    }

    /// The same, and then goes on.
    #[inline(always)]
    pub(super) fn assign(self, i: u32, value: Value, next: Self) -> Self {
        next.without(self.exchange(i, value))
    }
}

#[inline(never)]
fn miss<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let (step, fused) = (at.this(), at.fused());
    fused.pushed.empty(at);
    if fused.record.note_miss() {
        fuse(at, cx, fused.length - 1);
    }
    (step.single)(at, cx)
}

fn push<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let fused = at.fused();
    fused.record.note_try();
    sure!(fused.pushed.fill(at, at.scope(cx)), miss(at, cx));
    at.after()
}

fn assign<'a, const USES_STACK: bool, const KIND: u8>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    at.attempt::<USES_STACK, KIND>(
        cx,
        #[inline(always)]
        |value, fused, _| Some((at.after(), at.exchange(fused.destination, value))),
    )
}

/// As `assign`, but a borrowed reference stays borrowed.
fn copy<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    at.attempt::<true, 0>(cx, |_, fused, scope| {
        let Term::Place(i) = fused.terms[0] else { return None };
        Some((
            at.after(),
            at.place(fused.destination).replace(Some(scope.held(i)?.clone())),
        ))
    })
}

fn jump<'a, const USES_STACK: bool, const KIND: u8, const WANTED: bool>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    at.attempt::<USES_STACK, KIND>(
        cx,
        #[inline(always)]
        |test, fused, _| {
            let jumps = test.truth()? == WANTED;
            Some((
                if jumps { Cursor { step: fused.landing, ..at } } else { at.after() },
                None,
            ))
        },
    )
}

fn store_attribute<'a, const USES_STACK: bool, const KIND: u8>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    at.attempt::<USES_STACK, KIND>(
        cx,
        #[inline(always)]
        |value, Fused { terms: [_, obj, _], dot, .. }, scope| {
            let old = (*dot)?.store(obj.object(scope)?, value)?;
            Some((at.after(), old.map(StackRef::new)))
        },
    )
}

fn store_item<'a, const USES_STACK: bool, const KIND: u8>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    at.attempt::<USES_STACK, KIND>(
        cx,
        #[inline(always)]
        |value, Fused { terms: [_, obj, key], .. }, scope| {
            let (obj, key) = (obj.object(scope)?, key.value_of_any(scope)?);
            // SAFETY: the value is stored at once.
            let place = unsafe {
                match key.opened() {
                    Value::Int(i) if let Some(place) = place_at(obj, i) => place,
                    _ => key.lent(|key| place_under(obj, key))?,
                }
            };
            Some((at.after(), value.replace(place).map(StackRef::new)))
        },
    )
}

fn append<'a, const USES_STACK: bool, const KIND: u8>(
    at: Cursor<'a>,
    cx: &mut Context<'a>,
) -> Cursor<'a> {
    at.attempt::<USES_STACK, KIND>(
        cx,
        #[inline(always)]
        |value, Fused { terms: [_, row, _], .. }, scope| {
            let row = downcast_exact::<PyListObject>(row.object(scope)?)
                .filter(|row| row.count() < MAX_ITEMS)?;
            quick_append(row, value.counted());
            Some((at.after(), None))
        },
    )
}
