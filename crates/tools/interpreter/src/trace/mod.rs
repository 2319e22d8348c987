//! Recording a run as steps: statements, the operations in them, and the model's decisions.

mod picture;
mod relevance;

use std::ptr::NonNull;

use indexmap::IndexSet;
pub use picture::{Picture, shortened};
use serde::Serialize;

use crate::prelude::*;
use crate::runtime::frame::Frame;
use crate::runtime::variables::Variables;
use crate::runtime::vm::Halt;

/// A trace stops its program at this many steps.
pub const MAX_STEPS: usize = 5000;

/// One thing that happened.
#[derive(Debug, Serialize)]
pub struct Step {
    /// How many statements and operations it is inside.
    pub depth: usize,
    /// The line of the Python program.
    pub line: u32,
    /// What happened, with code between backticks.
    pub text: String,
    /// The model's function, as an anchor for a listing. A statement has none.
    pub function: String,
    /// The line of that function, or 0 for its start.
    pub function_line: u32,
    /// How much had been printed by then, in UTF-16 units.
    pub printed: usize,
    /// The objects involved, as positions in [`Trace::objects`].
    pub objects: Vec<usize>,
}

/// The steps of one run.
#[derive(Debug, Default, Serialize)]
pub struct Trace {
    /// In order.
    pub steps: Vec<Step>,
    /// Each state of each object that a step shows.
    pub objects: Vec<Picture>,
    /// Whether the program was stopped because there were too many steps.
    pub truncated: bool,
}

/// Some variables that are in use further up the stack.
struct InScope {
    names: NonNull<[String]>,
    fields: NonNull<[Field]>,
    namespace: Option<NonNull<PyObject>>,
}

#[derive(Default)]
struct Recorder {
    steps: Vec<Step>,
    pictures: IndexSet<Picture>,
    truncated: bool,
    depth: usize,
    /// The globals, and then each running frame.
    scopes: Vec<InScope>,
    /// For each operation in progress, objects that its caller is keeping alive.
    operands: Vec<Vec<NonNull<PyObject>>>,
    numbers: picture::Numbers,
    /// The only line that is wanted, and the depth at which it is running, if it is.
    chosen_line: Option<u32>,
    chosen_depth: Option<usize>,
}

thread_local! {
    static RECORDER: RefCell<Recorder> = RefCell::default();
    /// Whether the innermost statement or operation has got as far as making a class.
    static MAKING_A_CLASS: Cell<bool> = const { Cell::new(false) };
}

pub fn choose_line(line: Option<u32>) {
    RECORDER.with_borrow_mut(|recorder| recorder.chosen_line = line);
}

pub fn recording<R>(wanted: bool, program: impl FnOnce() -> R) -> (R, Option<Trace>) {
    // SAFETY: a picture is drawn only from objects that something is keeping alive.
    let result =
        unsafe { listening(wanted.then_some(hear), || watching_if(wanted, program)) };
    let Recorder { steps, pictures, truncated, .. } = RECORDER.take();
    (
        result,
        wanted.then(|| Trace {
            steps,
            objects: pictures.into_iter().collect(),
            truncated,
        }),
    )
}

/// Keeps chapter 1's list of live objects, by which a picture finds those with no name.
fn watching_if<R>(wanted: bool, program: impl FnOnce() -> R) -> R {
    if !wanted {
        return program();
    }
    let mut result = None;
    leaked_by(|| result = Some(program()));
    result.expect("the program has run")
}

fn hear(event: Event) {
    if RECORDER.with_borrow(|recorder| recorder.truncated) {
        return;
    }
    let anchor = relevance::anchor(&event);
    MAKING_A_CLASS.set(MAKING_A_CLASS.get() || anchor == "type_new");
    if relevance::is_worth_a_step(&event, &anchor, MAKING_A_CLASS.get()) {
        record(
            relevance::with_articles(&event.text),
            &anchor,
            event.source.line(),
            None,
        );
    }
}

fn record(text: String, function: &str, function_line: u32, result: Option<&PyObject>) {
    RECORDER.with_borrow_mut(|recorder| {
        // What the runtime does before the first statement or after the last is its own affair.
        if recorder.scopes.is_empty() || recorder.truncated || !recorder.wants_step() {
            return;
        }
        if recorder.steps.len() == MAX_STEPS {
            recorder.truncated = true;
            return vm::halt(Halt::Interrupted);
        }
        // SAFETY: each scope and operand is removed before it ends or is let go of.
        let pictures = unsafe { listening(None, || recorder.draw(result)) };
        let objects = pictures
            .into_iter()
            .map(|picture| recorder.pictures.insert_full(picture).0)
            .collect();
        let (line, printed) = (vm::LINE.get(), VM.with(|vm| vm.printed.get()));
        let (text, function) = (shortened(&text, 300), function.into());
        recorder.steps.push(Step {
            depth: recorder.depth,
            line,
            text,
            function,
            function_line,
            printed,
            objects,
        });
    });
}

impl Recorder {
    fn wants_step(&mut self) -> bool {
        let Some(chosen) = self.chosen_line else { return true };
        let inside = self.chosen_depth.filter(|&depth| self.depth > depth);
        self.chosen_depth = inside.or((vm::LINE.get() == chosen).then_some(self.depth));
        self.chosen_depth.is_some()
    }

    /// # Safety
    /// The scopes and operands must still be alive.
    unsafe fn draw(&mut self, result: Option<&PyObject>) -> Vec<Picture> {
        // SAFETY: the caller vouches for them.
        unsafe {
            let operands = self
                .operands
                .iter()
                .rev()
                .find(|operands| !operands.is_empty())
                .into_iter()
                .flatten();
            let focus: Vec<_> =
                result.into_iter().chain(operands.map(|obj| obj.as_ref())).collect();
            let mut names = Vec::new();
            for scope in self.scopes.last().into_iter().chain(self.scopes.first()) {
                names.extend(picture::named_objects(
                    scope.names.as_ref(),
                    scope.fields.as_ref(),
                    scope.namespace.map(|n| n.as_ref()),
                ));
            }
            picture::draw(&focus, &names, &mut self.numbers)
        }
    }
}

/// While one of these lasts, steps are recorded one level further in.
pub struct Deeper {
    was_making_a_class: bool,
}

impl Deeper {
    fn new(making_a_class: bool) -> Self {
        RECORDER.with_borrow_mut(|recorder| recorder.depth += 1);
        Self { was_making_a_class: MAKING_A_CLASS.replace(making_a_class) }
    }
}

impl Drop for Deeper {
    #[cold]
    fn drop(&mut self) {
        MAKING_A_CLASS.set(self.was_making_a_class);
        RECORDER.with_borrow_mut(|recorder| recorder.depth -= 1);
    }
}

fn with_variables<R>(
    names: &[String],
    fields: &[Field],
    namespace: Option<&PyObject>,
    body: impl FnOnce() -> R,
) -> R {
    let variables = InScope {
        names: names.into(),
        fields: fields.into(),
        namespace: namespace.map(NonNull::from),
    };
    RECORDER.with_borrow_mut(|recorder| recorder.scopes.push(variables));
    let result = body();
    RECORDER.with_borrow_mut(|recorder| recorder.scopes.pop());
    result
}

pub fn with_globals<R>(
    names: &[String],
    globals: &Variables,
    program: impl FnOnce() -> R,
) -> R {
    let dict = globals.dict.get();
    with_variables(names, globals.fields(), dict.as_ref().map(Owned::as_object), || {
        let result = program();
        if is_tracing() {
            vm::LINE.set(0);
            record("The program has ended.".into(), "", 0, None);
        }
        result
    })
}

#[cold]
#[inline(never)]
pub fn inside<R>(frame: &Frame, body: impl FnOnce() -> R) -> R {
    with_variables(&frame.code.variables, frame.locals, frame.namespace, body)
}

#[cold]
#[inline(never)]
pub fn statement<R>(text: &str, body: impl FnOnce() -> R) -> R {
    record(format!("Run `{text}`"), "", 0, None);
    let _inside = Deeper::new(false);
    body()
}

/// The result of an operation, for the step that closes it.
pub trait Outcome {
    /// A sentence, and any object to show.
    fn describe(&self) -> (String, Option<&PyObject>);
}

impl Outcome for Owned {
    fn describe(&self) -> (String, Option<&PyObject>) {
        (format!("The result is {}.", picture::phrase(self)), Some(self))
    }
}

impl Outcome for Option<Owned> {
    fn describe(&self) -> (String, Option<&PyObject>) {
        self.as_ref().map_or(("There are no more.".into(), None), Outcome::describe)
    }
}

impl Outcome for bool {
    fn describe(&self) -> (String, Option<&PyObject>) {
        (format!("It counts as {self}."), None)
    }
}

impl Outcome for String {
    fn describe(&self) -> (String, Option<&PyObject>) {
        (format!("The text is `{}`.", shortened(&quoted(self), 60)), None)
    }
}

impl Outcome for () {
    fn describe(&self) -> (String, Option<&PyObject>) {
        ("That is done.".into(), None)
    }
}

/// The step that opens an operation. [`close_operation`] must follow.
#[cold]
#[inline(never)]
pub fn open_operation(
    verb: &str,
    text: &str,
    entry: &str,
    operands: &[&PyObject],
) -> Deeper {
    let operands = operands.iter().map(|&obj| NonNull::from(obj)).collect();
    RECORDER.with_borrow_mut(|recorder| recorder.operands.push(operands));
    record(format!("{verb} `{text}`."), entry, 0, None);
    // With the type cache emptied, each operation shows its searches in full.
    type_modified(&OBJECT_TYPE);
    Deeper::new(entry == "build_class")
}

#[cold]
#[inline(never)]
pub fn close_operation<T: Outcome>(
    inside: Deeper,
    entry: &str,
    result: PyResult<T>,
) -> PyResult<T> {
    let (sentence, shown) = match &result {
        Ok(value) => value.describe(),
        Err(error) => (format!("It fails with `{}`.", error.class()), None),
    };
    record(sentence, entry, 0, shown);
    drop(inside);
    RECORDER.with_borrow_mut(|recorder| recorder.operands.pop());
    result
}
