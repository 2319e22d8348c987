//! Reading instructions into formulas, by running them on a stack of terms.

use compiler::Instruction::{self, *};

use super::rows::Row;
use super::{Dot, Parts, Scope, Term};
use crate::instructions::comparison_for;
use crate::prelude::*;

/// What would be in one place of the stack.
#[derive(Clone, Copy)]
pub enum Item {
    /// A variable's value, not counted.
    Lent(u32),
    /// A copy of the reference in a place.
    Held(u32),
    Worked(Term),
    Null,
    /// A method of the object in the next place up.
    Method(&'static Dot),
    /// A tuple that has not been made, and cannot be left on the stack.
    Row(&'static Row),
}

impl Item {
    pub fn term(self) -> Option<Term> {
        match self {
            Self::Lent(i) | Self::Held(i) => Some(Term::Place(i)),
            Self::Worked(term) => Some(term),
            Self::Null | Self::Method(_) | Self::Row(_) => None,
        }
    }
}

#[derive(Clone)]
pub struct Reader<'a> {
    pub routine: &'a Routine,
    parts: &'a Parts,
    /// What the instructions so far would have left.
    pub stack: Vec<Item>,
    /// The lowest place that they have reached down to.
    pub bottom: u32,
    /// A frame that is about to run them. Reading stops at whatever would miss there.
    trial: Option<Scope<'a>>,
}

impl<'a> Reader<'a> {
    /// `top` is the first empty place of the frame's stack.
    pub fn in_frame(
        routine: &'a Routine,
        parts: &'a Parts,
        scope: Scope<'a>,
        top: u32,
    ) -> Self {
        Self { routine, parts, stack: Vec::new(), bottom: top, trial: Some(scope) }
    }

    /// For a call that has no frame, and so can have no cells of its own.
    pub(super) fn without_frame(
        routine: &'a Routine,
        parts: &'a Parts,
    ) -> Option<Self> {
        let has_cells =
            routine.compiled.variables.iter().any(|variable| variable.is_cell);
        (!has_cells).then_some(Self {
            routine,
            parts,
            stack: Vec::new(),
            bottom: 0,
            trial: None,
        })
    }

    /// Has at least so many items on the stack, by taking in what the frame has already.
    fn reach(&mut self, count: u32) -> Option<usize> {
        while self.stack.len() < count as usize {
            self.bottom = self.bottom.checked_sub(1)?;
            self.trial?.held(self.bottom)?;
            self.stack.insert(0, Item::Held(self.bottom));
        }
        Some(self.stack.len() - count as usize)
    }

    pub fn pop(&mut self) -> Option<Item> {
        self.reach(1)?;
        self.stack.pop()
    }

    pub fn term(&mut self) -> Option<Term> {
        self.pop()?.term()
    }

    fn two(&mut self) -> Option<(Term, Term)> {
        let right = self.term()?;
        Some((self.term()?, right))
    }

    /// The top items as terms, deepest first, for an operation that only looks at them.
    fn looking_at(
        &mut self,
        count: u32,
        operation: impl FnOnce(&mut Self, Vec<Term>) -> Option<Term>,
    ) -> Option<Item> {
        let (first, parts) = (self.reach(count)?, self.parts);
        let items = self.stack.split_off(first);
        let operands = items.iter().map(|item| match *item {
            Item::Row(row) => Some(parts.lent(row)),
            other => other.term(),
        });
        let whole = operation(self, operands.collect::<Option<_>>()?)?;
        Some(Item::Worked(items.iter().fold(whole, |inner, item| match *item {
            Item::Row(row) => parts.lending(row, inner),
            _ => inner,
        })))
    }

    /// Whether the frame, if there is one, passes a test.
    pub fn tried(&self, test: impl FnOnce(Scope) -> bool) -> Option<()> {
        self.trial.is_none_or(test).then_some(())
    }

    /// Takes in one more instruction. If it cannot, the reader is of no more use.
    pub fn read(&mut self, instruction: Instruction) -> Option<()> {
        match instruction {
            Swap(down) => {
                let (other, top) = (self.reach(down)?, self.stack.len() - 1);
                self.stack[other].term()?;
                self.stack.swap(other, top);
            }
            PushNull => self.stack.push(Item::Null),
            BuildTuple(count) => {
                let first = self.reach(count)?;
                let items =
                    self.stack.drain(first..).map(Item::term).collect::<Option<_>>();
                self.stack.push(Item::Row(self.parts.row(items?)?));
            }
            LoadMethod(name) => {
                let (obj, dot) =
                    (self.pop()?, self.parts.keep(Dot::new(self.name(name))));
                let term = obj.term()?;
                self.tried(|scope| {
                    term.object(scope).and_then(|obj| dot.method(obj)).is_some()
                })?;
                self.stack.extend([Item::Method(dot), obj]);
            }
            _ => {
                let item = self.result_of(instruction)?;
                self.tried(|scope| {
                    item.term().and_then(|term| term.value_apart(scope)).is_some()
                })?;
                self.stack.push(item);
            }
        }
        Some(())
    }

    fn name(&self, i: u32) -> &'static PyUnicodeObject {
        self.routine.names[i as usize]
    }

    fn result_of(&mut self, instruction: Instruction) -> Option<Item> {
        let (routine, parts, has_frame) =
            (self.routine, self.parts, self.trial.is_some());
        let is_there = |i| has_frame || i < routine.compiled.positional;
        Some(match instruction {
            LoadFastBorrow(i) if is_there(i) => Item::Lent(i),
            LoadFast(i) if is_there(i) => Item::Held(i),
            LoadConst(i) => Item::Worked(Term::Constant(super::seen(
                &routine.constants[i as usize],
            ))),
            LoadDeref(i) if has_frame => Item::Worked(parts.cell(i)),
            LoadDeref(i) => {
                let earlier = routine.compiled.variables[..i as usize].iter();
                Item::Worked(parts.closure_cell(earlier.filter(|v| v.is_free).count()))
            }
            LoadGlobal(name) => Item::Worked(parts.global(self.name(name), None)),
            LoadName(name) if has_frame => {
                // SAFETY: the routine outlives its formulas.
                let is_hidden = unsafe { &*std::ptr::from_ref(&routine.has_own_names) };
                Item::Worked(parts.global(self.name(name), Some(is_hidden)))
            }
            Copy(down) => match self.reach(down).map(|i| self.stack[i])? {
                item @ (Item::Lent(_) | Item::Held(_)) => item,
                Item::Worked(term) => {
                    let (term, i) =
                        (parts.existing(term), self.stack.len() - down as usize);
                    self.stack[i] = Item::Worked(term);
                    self.stack[i]
                }
                _ => return None,
            },
            LoadAttr(name) if !built_ins::sealed::may_be_sealed(self.name(name)) => {
                Item::Worked(parts.attribute(self.term()?, self.name(name)))
            }
            GetItem => self.looking_at(2, |_, two| Some(parts.item(two[0], two[1])))?,
            Binary(op) | InPlace(op) => {
                self.two().map(|(a, b)| Item::Worked(parts.binary(op, a, b)))?
            }
            Unary(op) => Item::Worked(parts.unary(op, self.term()?)),
            Compare(op) => self.looking_at(2, |_, two| {
                Some(parts.compare(comparison_for(op), two[0], two[1]))
            })?,
            Is(opposite) => {
                self.two().map(|(a, b)| Item::Worked(parts.identify(opposite, a, b)))?
            }
            In(opposite) => self.looking_at(2, |_, two| {
                Some(parts.membership(opposite, two[0], two[1]))
            })?,
            Call(count) if self.stack.len() >= count as usize + 2 => {
                self.looking_at(count, |this, arguments| {
                    match (this.pop()?, this.pop()?) {
                        (obj, Item::Method(dot)) => {
                            parts.call(obj.term()?, Some(dot), arguments)
                        }
                        (Item::Null, callable) => {
                            parts.call(callable.term()?, None, arguments)
                        }
                        _ => None,
                    }
                })?
            }
            _ => return None,
        })
    }
}
