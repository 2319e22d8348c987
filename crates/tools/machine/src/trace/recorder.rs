//! The steps so far, and where in the program the next one belongs.

use indexmap::IndexSet;

use super::picture::{self, Numbers, Picture, shortened};
use super::{MAX_STEPS, Outcome, Step, Trace, relevance};
use crate::prelude::*;

/// A frame that is running.
struct Scope {
    frame: *const Frame,
    /// Whether it is in the program's own file.
    is_own: bool,
    /// The depth of its outermost statements.
    depth: usize,
    operation: Option<Operation>,
    was_making_a_class: bool,
}

/// An operation that has begun, and not yet ended.
pub(super) struct Operation {
    /// The model's function that it starts in.
    pub entry: &'static str,
    /// Objects to draw, which the stack keeps alive until it has ended.
    pub operands: Vec<*const PyObject>,
}

#[derive(Default)]
struct Recorder {
    steps: Vec<Step>,
    pictures: IndexSet<Picture>,
    numbers: Numbers,
    truncated: bool,
    has_library: bool,
    depth: usize,
    scopes: Vec<Scope>,
    /// Whether the innermost statement or operation has got as far as making a class.
    is_making_a_class: bool,
    /// The only line that is wanted, and the depth at which it is running, if it is.
    chosen_line: Option<u32>,
    chosen_depth: Option<usize>,
}

thread_local! {
    static RECORDER: RefCell<Recorder> = RefCell::default();
    /// Whether to show the statements of other files than the program's own.
    static SHOWS_LIBRARY: Cell<bool> = const { Cell::new(false) };
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `program`, and gives its steps or, given a line, only those of that line and of
/// whatever it calls. With `library`, they include the statements of imported modules.
pub fn recording<R>(
    line: Option<u32>,
    library: bool,
    program: impl FnOnce() -> R,
) -> (R, Trace) {
    RECORDER.set(Recorder { chosen_line: line, ..Recorder::default() });
    IS_RECORDING.set(true);
    SHOWS_LIBRARY.set(library);
    let mut result = None;
    // Chapter 1's list of live objects is how a picture finds those with no name.
    leaked_by(|| result = Some(untraced(program)));
    IS_RECORDING.set(false);
    SHOWS_LIBRARY.set(false);
    overlook(false);
    let Recorder { steps, pictures, truncated, has_library, .. } = RECORDER.take();
    let objects = pictures.into_iter().collect();
    (
        result.expect("the program has run"),
        Trace { steps, objects, truncated, has_library },
    )
}

/// Whether a module that is being imported needs its marks.
pub fn shows_library() -> bool {
    SHOWS_LIBRARY.get()
}

/// Runs something that a trace passes over.
pub fn unrecorded<R>(task: impl FnOnce() -> R) -> R {
    let was_recording = IS_RECORDING.replace(false);
    let result = untraced(task);
    IS_RECORDING.set(was_recording);
    result
}

/// Changes the recorder, if there is a trace, and then listens to the model or stops.
#[inline(always)]
fn if_recording(change: impl FnOnce(&mut Recorder)) {
    if IS_RECORDING.get() {
        change_and_listen(change);
    }
}

#[cold]
#[inline(never)]
fn change_and_listen(change: impl FnOnce(&mut Recorder)) {
    // SAFETY: a picture is drawn only from objects that something is keeping alive.
    unsafe {
        listen(None);
        let wanted = RECORDER.with_borrow_mut(|recorder| {
            change(recorder);
            recorder.scopes.last().is_some_and(|scope| scope.is_own)
                && recorder.wants_step()
        });
        listen((wanted && IS_RECORDING.get()).then_some(hear));
    }
}

fn hear(event: Event) {
    let anchor = relevance::anchor(&event);
    if_recording(|recorder| {
        recorder.is_making_a_class |= anchor == "type_new";
        if relevance::is_worth_a_step(&event, &anchor, recorder.is_making_a_class) {
            let text = relevance::with_articles(&event.text);
            recorder.record(&text, &anchor, event.source.line(), None);
        }
    });
}

/// A frame has been entered, or taken up again.
#[inline(always)]
pub fn enter(frame: &Frame) {
    if_recording(|recorder| {
        let file = &frame.code.label.filename;
        let is_own = recorder
            .own_frames()
            .next_back()
            .is_none_or(|main| main.code.label.filename.is(file));
        let depth = recorder.depth;
        recorder.has_library |= !is_own && as_str(file) != Some("<string>");
        let was_making_a_class = std::mem::take(&mut recorder.is_making_a_class);
        recorder.scopes.push(Scope {
            frame,
            is_own,
            depth,
            operation: None,
            was_making_a_class,
        });
    });
}

/// The innermost frame is about to be left.
#[inline(always)]
pub fn leave() {
    if_recording(|recorder| {
        if let Some(scope) = recorder.scopes.pop() {
            (recorder.depth, recorder.is_making_a_class) =
                (scope.depth, scope.was_making_a_class);
        }
    });
}

/// The last step, which shows what is left in the program's frame.
pub fn note_the_end(frame: &Frame) {
    enter(frame);
    if_recording(|recorder| {
        recorder.record_at(0, "The program has ended.", "", 0, None)
    });
    leave();
}

/// Whether the running frame is in the program's own file.
pub(super) fn is_in_program() -> bool {
    IS_RECORDING.get()
        && RECORDER.with_borrow(|r| r.scopes.last().is_some_and(|scope| scope.is_own))
}

/// Whether a statement of another file would be recorded, if one began now.
pub(super) fn wants_library() -> bool {
    IS_RECORDING.get() && RECORDER.with_borrow_mut(Recorder::wants_step)
}

/// A statement begins, or an operation, so many levels into the running frame.
pub(super) fn open(depth: u32, text: &str, operation: Option<Operation>) {
    if_recording(|recorder| {
        let Some(scope) = recorder.scopes.last_mut() else { return };
        let entry = operation.as_ref().map_or("", |operation| operation.entry);
        (recorder.depth, scope.operation) = (scope.depth + depth as usize, operation);
        recorder.is_making_a_class = entry == "build_class";
        if recorder.record(text, entry, 0, None) && !entry.is_empty() {
            // With the type cache emptied, each operation shows its searches in full.
            type_modified(&OBJECT_TYPE);
        }
        recorder.depth += 1;
    });
}

/// The running frame's operation has ended, if it had one.
#[inline(always)]
pub fn conclude(result: Result<&dyn Outcome, &PyErr>) {
    if_recording(|recorder| {
        let open = recorder.scopes.last().and_then(|scope| scope.operation.as_ref());
        let Some(entry) = open.map(|operation| operation.entry) else { return };
        let (sentence, shown) = match result {
            Ok(value) => value.describe(),
            Err(error) => (format!("It fails with `{}`.", error.class()), None),
        };
        recorder.record(&sentence, entry, 0, shown);
        recorder.scopes.last_mut().map(|scope| scope.operation.take());
        (recorder.depth, recorder.is_making_a_class) = (recorder.depth - 1, false);
    });
}

impl Recorder {
    /// The running frames that are the program's own, innermost first.
    fn own_frames(&self) -> impl DoubleEndedIterator<Item = &Frame> {
        // SAFETY: a scope is removed before its frame is left.
        self.scopes
            .iter()
            .rev()
            .filter(|s| s.is_own)
            .map(|scope| unsafe { &*scope.frame })
    }

    fn line(&self) -> u32 {
        self.own_frames().next().map_or(0, Frame::line)
    }

    fn wants_step(&mut self) -> bool {
        let Some(chosen) = self.chosen_line else { return true };
        let inside = self.chosen_depth.filter(|&depth| self.depth > depth);
        self.chosen_depth = inside.or((self.line() == chosen).then_some(self.depth));
        self.chosen_depth.is_some()
    }

    /// Adds a step, if it is wanted, and says whether it was.
    fn record(&mut self, text: &str, function: &str, at: u32, result: Given) -> bool {
        let is_wanted = self.wants_step();
        if is_wanted {
            self.add(self.line(), text, function, at, result);
        }
        is_wanted
    }

    fn record_at(
        &mut self,
        line: u32,
        text: &str,
        function: &str,
        at: u32,
        result: Given,
    ) {
        if self.chosen_line.is_none() {
            self.add(line, text, function, at, result);
        }
    }

    fn add(
        &mut self,
        line: u32,
        text: &str,
        function: &str,
        function_line: u32,
        result: Given,
    ) {
        if self.steps.len() == MAX_STEPS {
            self.truncated = true;
            IS_RECORDING.set(false);
            return overlook(true);
        }
        let pictures = self.draw(result).into_iter();
        let objects =
            pictures.map(|picture| self.pictures.insert_full(picture).0).collect();
        let (text, function) = (shortened(text, 300), function.into());
        let (depth, printed) = (self.depth, HOST.with(|host| host.printed.get()));
        self.steps.push(Step {
            depth,
            line,
            text,
            function,
            function_line,
            printed,
            objects,
        });
    }

    fn draw(&mut self, result: Given) -> Vec<Picture> {
        let operations =
            self.scopes.iter().rev().filter_map(|scope| scope.operation.as_ref());
        let operands =
            operations.map(|open| &open.operands).find(|all| !all.is_empty());
        // SAFETY: an operation ends before its operands are let go of.
        let operands = operands.into_iter().flatten().map(|&obj| unsafe { &*obj });
        let focus = Vec::from_iter(result.into_iter().chain(operands));
        // SAFETY: a scope is removed before its frame is left.
        let running = self.scopes.last().map(|scope| unsafe { &*scope.frame });
        let frames = running.into_iter().chain(self.own_frames().next_back());
        let names = Vec::from_iter(frames.flat_map(picture::named_objects));
        // SAFETY: the frames hold what is named, and no Python has run since.
        unsafe { picture::draw(&focus, &names, &mut self.numbers) }
    }
}
