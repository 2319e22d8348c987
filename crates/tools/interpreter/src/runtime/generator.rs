//! Generator expressions. A comprehension is one that is run to its end at once.

use super::frame::{DEPTH, DEPTH_LIMIT, with_running};
use super::pins::calling_back;
use crate::prelude::*;
use crate::runtime::exception::{instance_of, raise_value};
use crate::runtime::frame::{Code, Eval, Frame, Store, Test};
use crate::runtime::variables::Variables;
use crate::values::iterators::loop_next;

/// One `for` of a comprehension, with the `if`s that follow it.
pub struct Clause {
    /// The variable that holds its iterator while it is running.
    pub iterator: usize,
    /// What it loops over. The first clause's is worked out in the scope outside.
    pub iterable: Option<Eval>,
    pub target: Store,
    pub conditions: Vec<Test>,
}

pub struct Comprehension {
    pub clauses: Vec<Clause>,
    pub element: Eval,
}

impl Comprehension {
    /// Carries on with the innermost loop that is running, until there is an element.
    pub fn next(&self, frame: &Frame) -> PyResult<Option<Owned>> {
        let running = |(i, clause): (usize, &Clause)| {
            Some((i, frame.locals[clause.iterator].get()?))
        };
        'loops: while let Some((i, iterator)) =
            self.clauses.iter().enumerate().rev().find_map(running)
        {
            vm::check_halt()?;
            vm::safe_point()?;
            let clause = &self.clauses[i];
            let Some(item) = loop_next(&iterator)? else {
                frame.locals[clause.iterator].set(None);
                continue;
            };
            (clause.target)(frame, Some(item))?;
            for condition in &clause.conditions {
                if !condition(frame)? {
                    continue 'loops;
                }
            }
            match self.clauses.get(i + 1) {
                Some(Clause { iterator, iterable: Some(iterable), .. }) => {
                    frame.locals[*iterator].set(get_iter(&*iterable(frame)?)?);
                }
                _ => return (self.element)(frame).map(Some),
            }
        }
        Ok(None)
    }
}

native_type! {
    GENERATOR_TYPE = c"generator", struct Generator {
        locals: Variables, globals: Variables; running: Cell<bool>, started: Cell<bool>, plan: Payload<Rc<(Code, Comprehension)>>
    }
}

pub fn new_generator(
    plan: &Rc<(Code, Comprehension)>,
    outside: &Frame,
    iterable: &PyObject,
) -> PyResult {
    let new = Generator::blank()?;
    new.plan.init(plan.clone());
    let (code, locals) = (&plan.0, plan.0.blank_locals());
    locals[plan.1.clauses[0].iterator].set(get_iter(iterable)?);
    code.connect(&locals, &*outside.cells_for(code)?)?;
    new.locals.set(Variables::new(locals)?);
    new.globals.set(outside.globals.new_ref());
    Ok(new.into_object())
}

fn generator_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<Generator>(obj)?;
    let (Some(locals), Some(plan)) = (this.locals.get(), this.plan.get()) else {
        return Ok(None);
    };
    if this.running.replace(true) {
        raise!(VALUE_ERROR, "generator already executing");
    }
    let globals = filled(&this.globals)?;
    let frame = Frame::new(&plan.0, locals.fields(), &globals, None);
    let is_chained =
        || with_running(|caller| caller.code.name == "<genexpr>") == Some(true);
    if DEPTH.get() >= DEPTH_LIMIT.get() && is_chained() {
        // Once CPython has sped up a loop over a generator, it no longer checks the depth.
        unsupported!("generators chained up to the recursion limit");
    }
    let result = calling_back(|| frame.run(|frame| plan.1.next(frame)));
    this.running.set(false);
    this.started.set(true);
    if !matches!(result, Ok(Some(_))) {
        this.locals.set(None);
        frame.finish();
    }
    match result {
        Err(error) if error.matches(&STOP_ITERATION) => {
            let wrapper =
                call(&RUNTIME_ERROR, &[&string("generator raised StopIteration")])?;
            let cause = instance_of(&error)?;
            let raised = raise_value(&wrapper, Some(cause.as_object()))?;
            instance_of(&raised)?.context.set(cause);
            Err(raised)
        }
        result => result,
    }
}

fn send(obj: &PyObject, value: &PyObject) -> PyResult {
    if !cast::<Generator>(obj)?.started.get() && !value.is(&NONE) {
        raise!(TYPE_ERROR, "can't send non-None value to a just-started generator");
    }
    generator_next(obj)?.ok_or_else(|| PyErr::new(&STOP_ITERATION, ""))
}

fn close(obj: &PyObject) -> PyResult {
    let this = cast::<Generator>(obj)?;
    if this.running.get() {
        raise!(VALUE_ERROR, "generator already executing");
    }
    this.started.set(true);
    this.locals.set(None);
    Ok(none())
}

fn qualname(obj: &PyObject) -> PyResult<&str> {
    Ok(cast::<Generator>(obj)?.plan.get().map_or("", |plan| &plan.0.qualname))
}

pub fn install() {
    let ty = Generator::install();
    ty.tp_iter.set(|this| Ok(this.new_ref()));
    ty.tp_iternext.set(generator_next);
    ty.tp_finalize.set(|this| _ = close(this));
    ty.tp_repr.set(|this| {
        Ok(format!("<generator object {} at {:#x}>", qualname(this)?, this.id()))
    });
    methods0(ty, &[("close", close)]);
    methods1(ty, &[("send", send)]);
    let rename: Setter = |_, _| unsupported!("renaming a generator");
    getset(ty, "__name__", |_| Ok(string("<genexpr>")), rename);
    getset(ty, "__qualname__", |this| qualname(this).map(string), rename);
}
