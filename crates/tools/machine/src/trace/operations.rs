//! Following a traced run, and what to say at each of the compiler's marks.

use built_ins::sealed::LIBRARY_FOLDER;
use compiler::{Instruction, Mark, MarkKind, Operator, UnaryOperator};

use super::deed::{Deed, Verb};
use super::picture::shortened;
use super::recorder::{self, Operation, conclude, is_in_program, open, wants_library};
use super::{history, window};
use crate::eval::Context;
use crate::instructions::apply;
use crate::prelude::*;
use crate::steps::Cursor;

/// The machine's loop, for a run that is traced. It looks at each instruction first.
#[inline(never)]
pub fn follow<'a>(mut at: Cursor<'a>, context: &mut Context<'a>) -> Cursor<'a> {
    while let Some(step) = at.step().filter(|_| history::is_kept()) {
        context.frame.position.set(step.position as usize);
        let instruction =
            context.routine.compiled.instructions[step.position as usize - 1];
        if window::is_recording() || is_memorable(instruction) {
            look_at(&Machine::at(context.frame, context.routine, at), instruction);
        }
        at = (step.run.get())(at, context);
    }
    at
}

/// Whether an instruction may store something, change something or use up an iterator.
fn is_memorable(instruction: Instruction) -> bool {
    use Instruction::*;
    matches!(
        instruction,
        StoreFast(_)
            | StoreDeref(_)
            | StoreName(_)
            | StoreGlobal(_)
            | StoreAttr(_)
            | DeleteFast(_)
            | DeleteDeref(_)
            | DeleteName(_)
            | DeleteGlobal(_)
            | DeleteAttr(_)
            | SetItem
            | SetSlice
            | DelItem
            | InPlace(_)
            | Call(_)
            | CallKw(_)
            | CallEx
            | GetIter
            | In(_)
            | Unpack(_)
            | UnpackStar(..)
            | ListExtend
    )
}

#[inline(never)]
fn look_at(machine: &Machine, instruction: Instruction) {
    let deed = Deed::of(machine, instruction);
    recorder::inquire(machine, instruction, &deed);
    if is_memorable(instruction) && deed.verb != Verb::Call && history::is_kept() {
        history::note(machine.frame, &deed);
    }
}

/// An instruction's verb, the model's function that it starts in, and how far down the
/// stack each operand is that is worth drawing.
fn describe(instruction: Instruction) -> (&'static str, &'static str, &'static [u32]) {
    use Instruction as I;
    match instruction {
        I::LoadAttr(_) | I::LoadMethod(_) => ("Read", "object_get_attr", &[1]),
        I::StoreAttr(_) => ("Assign to", "object_set_attr", &[1, 2]),
        I::DeleteAttr(_) => ("Delete", "object_set_attr", &[1]),
        I::GetItem => ("Read", "get_item", &[2, 1]),
        I::GetSlice => ("Read", "get_item", &[3]),
        I::SetItem => ("Assign to", "assign_item", &[2, 3]),
        I::SetSlice => ("Assign to", "assign_item", &[3, 4]),
        I::DelItem => ("Delete", "assign_item", &[2]),
        I::Binary(Operator::Power) => ("Work out", "power", &[2, 1]),
        I::Binary(_) => ("Work out", "binary_op1", &[2, 1]),
        I::InPlace(_) => ("Work out the new value in", "binary_iop1", &[2, 1]),
        I::Unary(UnaryOperator::Not) => ("Work out", "is_true", &[1]),
        I::Unary(_) => ("Work out", "unary_op", &[1]),
        I::Compare(_) => ("Work out", "rich_compare", &[2, 1]),
        I::Is(_) => ("Work out", "PyObject::is", &[2, 1]),
        I::In(_) => ("Work out", "contains", &[2, 1]),
        I::JumpIfFalse(_) | I::JumpIfTrue(_) => ("Test", "is_true", &[1]),
        I::GetIter => ("Get an iterator for", "get_iter", &[1]),
        I::ForIter(_) => ("Take the next item of", "iter_next", &[1]),
        I::Convert(_) | I::Format(false) => ("Format", "str_of", &[1]),
        I::Format(true) => ("Format", "str_of", &[2]),
        _ => ("Call", "call_with", &[]),
    }
}

/// Begins the statement or the operation that a mark stands for.
pub fn mark(machine: &Machine, i: usize) {
    let mark = &machine.routine.compiled.marks[i];
    if !is_in_program() {
        if mark.kind == MarkKind::Statement && wants_library() {
            foreign(machine.frame, mark);
        }
        return;
    }
    let text = shortened(&mark.text, 70);
    let begin = |verb: &str, entry, operands: &[&PyObject]| {
        let operands = operands.iter().map(|&obj| std::ptr::from_ref(obj)).collect();
        open(
            mark.depth,
            &format!("{verb} `{text}`."),
            Some(Operation { entry, operands }),
        );
    };
    let (verb, entry, operands) =
        describe(machine.routine.compiled.instructions[machine.next]);
    let (verb, entry) = match mark.kind {
        MarkKind::Statement => return open(mark.depth, &format!("Run `{text}`"), None),
        MarkKind::Folded(op, ..) => {
            let [a, b] = machine.routine.folded[i].as_ref().expect("it was kept");
            let (verb, entry, _) =
                describe(op.map_or(Instruction::GetItem, Instruction::Binary));
            begin(verb, entry, &[a, b]);
            // The compiler has done this already. It is done again only to be seen.
            let result = op.map_or_else(|| get_item(a, b), |op| apply(op, false, a, b));
            conclude(result.as_ref().map(|value| value as _));
            return untraced(|| drop(result));
        }
        MarkKind::Operation => (verb, entry),
        MarkKind::Operand => ("Test an operand of", entry),
        MarkKind::Decorator => ("Apply", entry),
        MarkKind::Class => ("Make the class", "build_class"),
        MarkKind::Enter => ("Enter", entry),
        MarkKind::Leave => ("Leave", entry),
    };
    begin(
        verb,
        entry,
        &Vec::from_iter(operands.iter().map(|&down| machine.peek(down))),
    );
}

/// For a recording that starts partway through a frame: how many levels into it the next
/// step belongs, and the operation that it is in the middle of, if any.
pub(super) fn under_way(frame: &Frame, is_own: bool) -> (usize, Option<Operation>) {
    let Some(Routine { compiled, .. }) = routine_of(&frame.code) else {
        return (0, None);
    };
    let done = &compiled.instructions[..frame.position.get()];
    let latest = done.iter().rev().enumerate().find_map(|(back, each)| match each {
        Instruction::Mark(i) => Some((back, &compiled.marks[*i as usize])),
        _ => None,
    });
    let Some((back, mark)) = latest else { return (0, None) };
    let entry = match mark.kind {
        MarkKind::Statement => return (mark.depth as usize + 1, None),
        _ if back != 1 || !is_own => return (mark.depth as usize, None),
        MarkKind::Class => "build_class",
        _ => describe(done[done.len() - 1]).1,
    };
    (mark.depth as usize + 1, Some(Operation { entry, operands: Vec::new() }))
}

/// Begins a statement of an imported module.
fn foreign(frame: &Frame, mark: &Mark) {
    let path = as_str(&frame.code.label.filename).unwrap_or_default();
    let file =
        path.strip_prefix(LIBRARY_FOLDER).unwrap_or(path).trim_start_matches('/');
    let (line, text) = (frame.line(), shortened(&mark.text, 100));
    open(mark.depth, &format!("In `{file}`, line {line}, run `{text}`"), None);
}
