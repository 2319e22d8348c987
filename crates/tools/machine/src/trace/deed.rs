//! What an instruction is about to do, in a Python programmer's terms.
//!
//! `obj.x` and `getattr(obj, "x")` are one deed, and so are explained and remembered alike.

use compiler::{Comparison, Instruction, MarkKind, Operator, Special, UnaryOperator};

use crate::prelude::*;

/// The operands of each are listed with the subject first.
#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    /// Reads a variable.
    Load(Home),
    /// The value.
    Bind(Home),
    Unbind(Home),
    /// The object, and any default that `getattr` was given.
    Read,
    /// `hasattr`.
    Probe,
    /// The object and the value.
    Write,
    Delete,
    /// The container and the key.
    Item,
    /// The container, the key and the value.
    SetItem,
    DelItem,
    /// The container and the key.
    In,
    Is,
    Compare(Comparison),
    Binary(Operator),
    InPlace(Operator),
    Test,
    Iterate,
    /// Takes a loop's next item.
    Advance,
    /// Goes through an iterable, for several targets or for a `*`.
    Unpack,
    Format,
    /// Finds a method of a context manager.
    Manage(Special),
    /// A display of a set or a dictionary. The operands are its keys.
    Collect,
    /// Calls a built-in function or type. The operands are its arguments.
    Function(&'static str),
    /// Calls a method of a built-in type. The operands are the object and the arguments.
    Method(&'static str),
    /// Calls anything else. The operands are that, any instance, and the arguments.
    Call,
    /// What is raised.
    Raise,
    Return,
    /// The exception, and what an `except` names.
    Catch,
    Other,
}

/// Where a variable is kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Local(u32),
    Cell(u32),
    /// That of a module or a class body.
    Namespace,
    Global,
}

pub struct Deed<'a> {
    pub verb: Verb,
    /// The variable or the attribute.
    pub name: &'a str,
    /// Each with how far down the stack it is, or 0 if it is not there itself.
    pub operands: Vec<(u32, &'a PyObject)>,
}

impl<'a> Deed<'a> {
    /// The deed of an instruction whose operands are on the machine's stack.
    pub fn of(machine: &Machine<'a>, instruction: Instruction) -> Self {
        use {Home::*, Instruction as I, Verb as V};
        let routine = machine.routine;
        let named = |i: u32| routine.names[i as usize].as_str();
        let variable = |i: u32| routine.compiled.variables[i as usize].name.as_str();
        let (verb, name, places): (_, _, &[u32]) = match instruction {
            I::LoadFast(i) | I::LoadFastBorrow(i) => {
                (V::Load(Local(i)), variable(i), &[])
            }
            I::LoadDeref(i) => (V::Load(Cell(i)), variable(i), &[]),
            I::LoadName(i) => (V::Load(Namespace), named(i), &[]),
            I::LoadGlobal(i) => (V::Load(Global), named(i), &[]),
            I::StoreFast(i) => (V::Bind(Local(i)), variable(i), &[1]),
            I::StoreDeref(i) => (V::Bind(Cell(i)), variable(i), &[1]),
            I::StoreName(i) => (V::Bind(Namespace), named(i), &[1]),
            I::StoreGlobal(i) => (V::Bind(Global), named(i), &[1]),
            I::DeleteFast(i) => (V::Unbind(Local(i)), variable(i), &[]),
            I::DeleteDeref(i) => (V::Unbind(Cell(i)), variable(i), &[]),
            I::DeleteName(i) => (V::Unbind(Namespace), named(i), &[]),
            I::DeleteGlobal(i) => (V::Unbind(Global), named(i), &[]),
            I::LoadAttr(i) | I::LoadMethod(i) => (V::Read, named(i), &[1]),
            I::StoreAttr(i) => (V::Write, named(i), &[1, 2]),
            I::DeleteAttr(i) => (V::Delete, named(i), &[1]),
            I::LoadSpecial(which) => (V::Manage(which), "", &[1]),
            I::GetItem => (V::Item, "", &[2, 1]),
            I::GetSlice => (V::Item, "", &[3]),
            I::SetItem => (V::SetItem, "", &[2, 1, 3]),
            I::SetSlice => (V::SetItem, "", &[3]),
            I::DelItem => (V::DelItem, "", &[2, 1]),
            I::MapAdd(down) => (V::SetItem, "", &[down + 2, 2, 1]),
            I::SetAdd(down) => (V::Method("add"), "", &[down + 1, 1]),
            I::In(_) => (V::In, "", &[1, 2]),
            I::Is(_) => (V::Is, "", &[2, 1]),
            I::Compare(op) => (V::Compare(op), "", &[2, 1]),
            I::Binary(op) => (V::Binary(op), "", &[2, 1]),
            I::InPlace(op) => (V::InPlace(op), "", &[2, 1]),
            I::JumpIfFalse(_) | I::JumpIfTrue(_) | I::Unary(UnaryOperator::Not) => {
                (V::Test, "", &[1])
            }
            I::GetIter => (V::Iterate, "", &[1]),
            I::ForIter(_) => (V::Advance, "", &[1]),
            I::Unpack(_) | I::UnpackStar(..) | I::ListExtend => (V::Unpack, "", &[1]),
            I::Format(has_spec) => (V::Format, "", &[1 + u32::from(has_spec)]),
            I::BuildSet(n) => (V::Collect, "", &Vec::from_iter((1..=n).rev())),
            I::BuildMap(n) => {
                (V::Collect, "", &Vec::from_iter((1..=n).rev().map(|i| 2 * i)))
            }
            I::Call(count) => return Self::call(machine, count + 2, 1),
            I::CallKw(count) => return Self::call(machine, count + 3, 2),
            I::CallEx => return Self::call(machine, 4, 4),
            I::Raise(1) => (V::Raise, "", &[1]),
            I::Raise(2) => (V::Raise, "", &[2]),
            I::Return => (V::Return, "", &[1]),
            I::Pop => (V::Other, "", &[1]),
            I::CheckExcMatch => (V::Catch, "", &[2, 1]),
            I::Mark(i) => return Self::folded(routine, i as usize),
            _ => (V::Other, "", &[]),
        };
        Self { verb, name, operands: on_stack(machine, places.iter().copied()) }
    }

    /// An operation that the compiler has done, and that a trace does again.
    fn folded(routine: &'a Routine, mark: usize) -> Self {
        let verb = match routine.compiled.marks[mark].kind {
            MarkKind::Folded(Some(op), ..) => Verb::Binary(op),
            _ => Verb::Other,
        };
        let operands = routine.folded[mark].iter().flatten().map(|each| (0, &**each));
        Self { verb, name: "", operands: operands.collect() }
    }

    fn call(machine: &Machine<'a>, deepest: u32, last: u32) -> Self {
        let mut operands = on_stack(machine, (last..=deepest).rev());
        let Some((verb, this)) = built_in(operands[0].1) else {
            return Self { verb: Verb::Call, name: "", operands };
        };
        operands.splice(..1, this.map(|this| (0, this)));
        let dot = match verb {
            Verb::Function("getattr") | Verb::Method("__getattribute__") => Verb::Read,
            Verb::Function("hasattr") => Verb::Probe,
            Verb::Function("setattr") | Verb::Method("__setattr__") => Verb::Write,
            Verb::Function("delattr") | Verb::Method("__delattr__") => Verb::Delete,
            _ => return Self { verb, name: "", operands },
        };
        match operands.get(1).and_then(|&(_, name)| as_str(name)) {
            Some(name) => {
                operands.remove(1);
                Self { verb: dot, name, operands }
            }
            None => Self { verb, name: "", operands },
        }
    }

    pub fn operand(&self, i: usize) -> Option<&'a PyObject> {
        self.operands.get(i).map(|&(_, obj)| obj)
    }
}

fn on_stack<'a>(
    machine: &Machine<'a>,
    places: impl Iterator<Item = u32>,
) -> Vec<(u32, &'a PyObject)> {
    places.filter_map(|down| Some((down, &**machine.peek_or_null(down)?))).collect()
}

/// The name of a built-in, and the object that it is bound to.
fn built_in(callable: &PyObject) -> Option<(Verb, Given<'_>)> {
    let row = |method: &PyMethodDescrObject| Some(method.d_method.get()?.name);
    let slot =
        |wrapper: &PyWrapperDescrObject| intern(wrapper.d_common.name()).as_str();
    // SAFETY: a bound method never changes what it is bound to, and a static type's name
    // lasts for ever.
    unsafe {
        if let Some(bound) = downcast_exact::<PyCFunctionObject>(callable) {
            let (name, this) = (row(bound.m_descr.peek()?)?, bound.m_self.peek()?);
            return Some(match super::peek::is_module(this) {
                true => (Verb::Function(name), None),
                false => (Verb::Method(name), Some(this)),
            });
        } else if let Some(method) = downcast_exact::<PyMethodDescrObject>(callable) {
            return Some((Verb::Method(row(method)?), None));
        } else if let Some(bound) = downcast_exact::<PyMethodWrapperObject>(callable) {
            return Some((Verb::Method(slot(bound.descr.peek()?)), bound.this.peek()));
        } else if let Some(wrapper) = downcast_exact::<PyWrapperDescrObject>(callable) {
            return Some((Verb::Method(slot(wrapper)), None));
        }
        let ty =
            downcast::<PyTypeObject>(callable).filter(|ty| !ty.has(flags::HEAPTYPE))?;
        let name = std::ffi::CStr::from_ptr(ty.tp_name.get()).to_str().ok()?;
        Some((Verb::Function(name), None))
    }
}

/// The methods by which a built-in container changes itself.
const MUTATORS: [&str; 21] = [
    "append",
    "extend",
    "insert",
    "remove",
    "pop",
    "clear",
    "sort",
    "reverse",
    "update",
    "setdefault",
    "popitem",
    "add",
    "discard",
    "difference_update",
    "intersection_update",
    "symmetric_difference_update",
    "appendleft",
    "popleft",
    "extendleft",
    "__setitem__",
    "__delitem__",
];

impl Verb {
    pub fn is_dot(self) -> bool {
        matches!(self, Verb::Read | Verb::Probe | Verb::Write | Verb::Delete)
    }

    pub fn is_operator(self) -> bool {
        matches!(self, Verb::Binary(_) | Verb::InPlace(_) | Verb::Compare(_))
    }

    /// Whether it assigns to an attribute or an item, or deletes one.
    pub fn stores(self) -> bool {
        matches!(self, Verb::Write | Verb::Delete | Verb::SetItem | Verb::DelItem)
    }

    /// Whether it changes its subject, if that is a list, a dictionary or a set.
    pub fn mutates(self) -> bool {
        match self {
            Verb::Method(name) => MUTATORS.contains(&name),
            other => matches!(other, Verb::SetItem | Verb::DelItem | Verb::InPlace(_)),
        }
    }

    /// Which operand it goes through, taking the items.
    pub fn iterated(self) -> Option<usize> {
        match self {
            Verb::Iterate | Verb::Unpack | Verb::In => Some(0),
            Verb::Function(
                "list" | "tuple" | "set" | "frozenset" | "dict" | "sum" | "min" | "max"
                | "sorted" | "any" | "all" | "next",
            ) => Some(0),
            Verb::Method("join" | "extend" | "update") => Some(1),
            _ => None,
        }
    }
}

/// The object that has a variable in it, unless the frame has it itself.
pub fn owner_of(frame: &Frame, home: Home) -> Option<Owned> {
    match home {
        Home::Local(_) => None,
        Home::Cell(i) => frame.load(i as usize),
        Home::Namespace => frame.namespace.get(),
        Home::Global => Some(frame.function.globals().ok()?.as_object().new_ref()),
    }
}
