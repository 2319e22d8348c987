//! Generator expressions. A comprehension is one that is run to its end at once.

use crate::prelude::*;
use crate::runtime::frame::{Code, Eval, Frame, Slots, Store, Test};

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
    pub code: Code,
    pub qualname: String,
    pub clauses: Vec<Clause>,
    pub element: Eval,
}

impl Comprehension {
    /// The variables of a comprehension that is about to loop over `iterable`.
    pub fn begin(&self, outside: &Frame, iterable: &PyObject) -> PyResult<Vec<Field>> {
        let locals = self.code.blank_locals();
        locals[self.clauses[0].iterator].set(get_iter(iterable)?);
        self.code.connect(&locals, &*outside.cells_for(&self.code)?)?;
        Ok(locals)
    }

    /// Carries on with the innermost loop that is running, until there is an element.
    pub fn next(&self, frame: &Frame) -> PyResult<Option<Owned>> {
        let running = |(i, clause): (usize, &Clause)| {
            Some((i, frame.locals[clause.iterator].get()?))
        };
        'loops: while let Some((i, iterator)) =
            self.clauses.iter().enumerate().rev().find_map(running)
        {
            vm::check_halt()?;
            vm::safe_point();
            let clause = &self.clauses[i];
            let Some(item) = iter_next(&iterator)? else {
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
        locals: Slots, globals: Slots; running: Cell<bool>, plan: Payload<Rc<Comprehension>>
    }
}

pub fn new_generator(
    plan: &Rc<Comprehension>,
    outside: &Frame,
    iterable: &PyObject,
) -> PyResult {
    let new = Generator::blank()?;
    new.plan.init(plan.clone());
    new.locals.set(Slots::new(plan.begin(outside, iterable)?)?);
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
    let frame = Frame::new(&plan.code, locals.fields(), &globals, None);
    let result = frame.run(|frame| plan.next(frame));
    this.running.set(false);
    if !matches!(result, Ok(Some(_))) {
        this.locals.set(None);
        frame.finish();
    }
    match result {
        Err(error) if error.matches(&STOP_ITERATION) => {
            unsupported!("StopIteration inside a generator")
        }
        result => result,
    }
}

pub fn install() {
    let ty = Generator::install();
    ty.tp_iter.set(|this| Ok(this.new_ref()));
    ty.tp_iternext.set(generator_next);
    ty.tp_repr.set(|this| {
        let name =
            cast::<Generator>(this)?.plan.get().map_or("", |plan| &plan.qualname);
        Ok(format!("<generator object {name} at {:#x}>", this.id()))
    });
}
