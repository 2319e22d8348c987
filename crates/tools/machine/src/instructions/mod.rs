//! Every instruction, done the long way.

mod attributes;
mod collections;
mod delegation;
mod exceptions;
mod functions;
mod operators;
mod patterns;
mod variables;

use built_ins::exceptions::reraise_star;
use built_ins::sets::{new_set, set_add, set_update};
use built_ins::t_strings::{new_interpolation, new_template};
use built_ins::values::conversions::convert;
use built_ins::values::format::format_object;
use built_ins::values::identity::is_same;
use built_ins::values::iterators::loop_next;
use built_ins::values::slice::new_slice;
use built_ins::values::unpacking::{merge_display, merge_keywords};
use compiler::{Common, Instruction};

pub use self::attributes::blame_attribute;
use self::collections::add_pair;
pub use self::collections::is_iterable;
pub use self::delegation::{PASSES_EXIT_ON, THROWN_AS, awaitable, delegate_of};
pub use self::delegation::{stop_iteration, stop_with};
pub use self::functions::{TYPING, docstring_of};
pub use self::operators::{apply, apply_unary, comparison_for, operator_for};
pub use self::patterns::{MATCHES_MAPPING, MATCHES_SEQUENCE, install};
pub use self::variables::optional_item;
use crate::prelude::*;
use crate::{import, trace};

/// Whether an instruction may have more to say than "go on".
pub fn directs_the_flow(instruction: Instruction) -> bool {
    use Instruction::*;
    matches!(
        instruction,
        Call(_)
            | CallKw(_)
            | CallEx
            | YieldFrom
            | Raise(_)
            | Reraise
            | EndCleanup
            | EndAsyncFor
    )
}

impl Machine<'_> {
    /// The instruction that has just been fetched.
    #[inline(always)]
    pub fn instruction(&self) -> Instruction {
        self.routine.compiled.instructions[self.next - 1]
    }

    /// Carries out the instruction that has just been fetched.
    #[inline(never)]
    pub fn perform(&mut self) -> PyResult<Flow> {
        use Instruction as I;
        match self.instruction() {
            I::Call(count) => self.call(count, &[]),
            I::CallKw(count) => {
                let names = self.pop();
                self.call(count, cast::<PyTupleObject>(&names)?.items())
            }
            I::CallEx => self.call_spread(),
            I::YieldFrom => self.yield_from(),
            I::Raise(count) => self.raise(count),
            I::Reraise => self.reraise(),
            I::EndCleanup => self.end_cleanup(),
            I::EndAsyncFor => self.end_async_for(),
            other => self.operate(other).map(|()| Flow::Next),
        }
    }

    /// The instructions that call operators, and so may be deep in a recursion. The rest are
    /// apart, so that this takes little of Rust's stack.
    #[inline(never)]
    pub fn operate(&mut self, instruction: Instruction) -> PyResult<()> {
        use Instruction as I;
        match instruction {
            I::LoadAttr(name) => self.load_attr(self.name(name)),
            I::LoadMethod(name) => self.load_method(self.name(name)),
            I::StoreAttr(name) => self.store_attr(self.name(name), true),
            I::Binary(op) => self.binary(op, false),
            I::InPlace(op) => self.binary(op, true),
            I::Unary(op) => self.answer(1, apply_unary(op, self.peek(1))),
            I::Compare(op) => self.answer(
                2,
                rich_compare(self.peek(2), self.peek(1), comparison_for(op)),
            ),
            I::Is(opposite) => self.answer(
                2,
                Ok(boolean(is_same(self.peek(2), self.peek(1)) != opposite)),
            ),
            I::In(opposite) => {
                let found = contains(self.peek(1), self.peek(2));
                self.answer(2, found.map(|found| boolean(found != opposite)))
            }
            I::GetItem => {
                let item = self.outcome(get_item(self.peek(2), self.peek(1)))?;
                self.discard_left_first();
                self.push(item);
                Ok(())
            }
            I::SetItem => {
                self.done(3, set_item(self.peek(2), self.peek(1), self.peek(3)))
            }
            I::JumpIfFalse(target) | I::JumpIfTrue(target) => {
                let truth = self.outcome(is_true(self.peek(1)))?;
                self.discard(1);
                if truth == matches!(instruction, I::JumpIfTrue(_)) {
                    self.jump(target);
                }
                Ok(())
            }
            I::GetIter => self.answer(1, get_iter(self.peek(1))),
            I::ForIter(end) => {
                match self.outcome(loop_next(self.peek(1)))? {
                    Some(item) => self.push(item),
                    None => {
                        self.discard(1);
                        self.jump(end);
                    }
                }
                Ok(())
            }
            I::Convert(kind) => self.answer(1, convert(self.peek(1), Some(kind))),
            I::Format(has_spec) => {
                let spec =
                    has_spec.then(|| as_str(self.peek(1))).flatten().unwrap_or("");
                let operands = 1 + u32::from(has_spec);
                self.answer(operands, format_object(self.peek(operands), spec))
            }
            other => self.keep_house(other),
        }
    }

    #[inline(never)]
    fn keep_house(&mut self, instruction: Instruction) -> PyResult<()> {
        use Instruction as I;
        match instruction {
            I::Mark(i) => trace::mark(self, i as usize),
            I::LoadCommon(Common::AssertionError) => self.push_class(&ASSERTION_ERROR),
            I::LoadCommon(Common::NotImplementedError) => {
                self.push_class(&NOT_IMPLEMENTED_ERROR)
            }

            // The loop has found that these have no value.
            I::LoadFast(i) | I::LoadFastBorrow(i) | I::LoadDeref(i) => {
                Err(self.unbound(i))?
            }
            I::LoadFastAndClear(i) => self.push_or_null(self.variable(i).take()),
            I::DeleteFast(i) => {
                drop(self.variable(i).take().ok_or_else(|| self.unbound(i))?)
            }
            I::MakeCell(i) => {
                let cell = new_cell(self.variable(i).take().map(StackRef::into_owned))?;
                self.frame.store(i as usize, cell.into_object());
            }
            I::StoreDeref(i) => self.cell(i).ob_ref.set(self.pop_owned()),
            I::DeleteDeref(i) => {
                drop(self.cell(i).ob_ref.take().ok_or_else(|| self.unbound(i))?)
            }
            I::LoadLocals => self.push(self.namespace()?),
            I::LoadFromDictOrDeref(i) => self.load_from_dict_or_cell(i)?,
            I::LoadFromDictOrGlobals(name) => self.load_from_dict_or_globals(name)?,
            I::LoadName(name) => self.push(self.load_name(self.name(name))?),
            I::StoreName(name) => self.done(
                1,
                set_item(&*self.namespace()?, self.name(name), self.peek(1)),
            )?,
            I::DeleteName(name) => self.delete_name(self.name(name))?,
            I::LoadGlobal(name) => self.push(self.load_global(self.name(name))?),
            I::StoreGlobal(name) => {
                drop(
                    self.frame
                        .function
                        .globals()?
                        .insert(self.name(name), self.peek(1))?,
                );
                self.discard(1);
            }
            I::DeleteGlobal(name) => self.delete_global(self.name(name))?,

            I::LoadSpecial(which) => self.load_special(which)?,
            I::DeleteAttr(name) => self.store_attr(self.name(name), false)?,
            I::DelItem => self.done(2, del_item(self.peek(2), self.peek(1)))?,
            I::GetSlice => {
                let key = self.pop_slice()?;
                let item = self.outcome(get_item(self.peek(1), &key))?;
                drop(key);
                self.answer(1, Ok(item))?;
            }
            I::SetSlice => {
                let key = self.pop_slice()?;
                self.outcome(set_item(self.peek(1), &key, self.peek(2)))?;
                drop(key);
                self.discard(2);
            }
            I::JumpIfNone(target) => {
                if self.pop().is(&NONE) {
                    self.jump(target);
                }
            }
            I::Unpack(count) => self.unpack(count as usize, None)?,
            I::UnpackStar(before, after) => {
                self.unpack(before.into(), Some(after.into()))?
            }

            I::BuildTuple(count) => {
                let items = self.pop_all(count);
                self.push(tuple_from(items.into_iter()));
            }
            I::BuildList(count) => {
                let items = self.pop_all(count);
                self.push(list(items));
            }
            I::BuildSet(count) => {
                let items = self.pop_all(count);
                self.push(new_set(items)?);
            }
            I::BuildMap(count) => self.build_map(count)?,
            I::BuildSlice(count) => {
                let step = if count == 3 { self.pop_owned() } else { none() };
                let (stop, start) = (self.pop_owned(), self.pop_owned());
                self.push(new_slice([start, stop, step])?);
            }
            I::ListAppend(down) => {
                let (item, row) =
                    (self.pop_owned(), cast::<PyListObject>(self.peek(down))?);
                check_size(row.count())?;
                row.append(item);
            }
            I::SetAdd(down) => {
                let item = self.pop_owned();
                set_add(self.peek(down), item)?;
            }
            I::MapAdd(down) => {
                add_pair(cast(self.peek(down + 2))?, self.peek(2), self.peek(1))?;
                self.discard_left_first();
            }
            I::ListExtend => self.extend_list()?,
            I::SetUpdate => self.done(1, set_update(self.peek(2), self.peek(1)))?,
            I::DictUpdate => {
                self.done(1, merge_display(cast(self.peek(2))?, self.peek(1)))?
            }
            I::DictMerge => self.done(
                1,
                merge_keywords(self.peek(5), cast(self.peek(2))?, self.peek(1)),
            )?,
            I::ListToTuple => {
                let items = cast::<PyListObject>(&self.pop())?.replace(Vec::new());
                self.push(tuple_of(borrow_all(&items)));
            }
            I::BuildString(count) => self.build_string(count)?,
            I::BuildInterpolation(conversion) => {
                let (spec, source) = (self.pop_owned(), self.pop_owned());
                let new =
                    new_interpolation(self.pop_owned(), source, conversion, spec)?;
                self.push(new);
            }
            I::BuildTemplate => {
                let interpolations = self.pop_owned();
                let new = new_template(self.pop_owned(), interpolations)?;
                self.push(new);
            }

            I::MakeFunction(i) => self.push(self.make_function(i)?),
            I::SetFunctionPart(part) => self.set_function_part(part)?,
            I::LoadBuildClass => self.push(self.build_class_function()?),
            I::Typing(operation) => self.typing(operation)?,
            I::SetupAnnotations => self.set_up_annotations()?,
            I::Display => self.display()?,

            I::PushExcInfo => self.push_exc_info()?,
            I::PopExcept => {
                HANDLED.set(downcast(&self.pop()).map(PyBaseExceptionObject::new_ref))
            }
            I::CheckExcMatch => self.check_exc_match()?,
            I::CheckGroupMatch => self.check_group_match()?,
            I::PrepareReraiseStar => {
                self.answer(2, reraise_star(self.peek(2), self.peek(1)))?
            }
            I::WithExceptStart => self.with_except_start()?,

            I::GetYieldFromIter => self.get_yield_from_iter()?,
            I::GetAwaitable(from) => self.get_awaitable(from)?,
            I::GetAIter => self.get_aiter()?,
            I::GetANext => self.get_anext()?,

            I::ImportName(name) => self.answer(
                2,
                import::statement(
                    self.frame,
                    self.name(name),
                    self.peek(1),
                    self.peek(2),
                ),
            )?,
            I::ImportFrom(name) => {
                self.push(import::name_from(self.peek(1), self.name(name))?)
            }
            I::ImportStar => {
                self.done(1, import::all_from(self.peek(1), &*self.namespace()?))?
            }

            I::MatchSequence | I::MatchMapping => {
                self.match_kind(instruction == I::MatchSequence)
            }
            I::MatchKeys => self.match_keys()?,
            I::MatchClass(count) => self.match_class(count as usize)?,
            I::GetLen => self.push(count(len(self.peek(1))?)),

            other => unreachable!("{other:?} is done before this"),
        }
        Ok(())
    }

    fn push_class(&mut self, class: &PyTypeObject) {
        self.push(class.as_object().new_ref());
    }
}
