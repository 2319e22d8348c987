//! Which part of a run is recorded.
//!
//! A long run has too many steps to keep, so a trace is a window on it, and the program is
//! run again to see another part. The compiler's marks are numbered as they are passed, which
//! gives each moment the same name in every run. Outside the window, the machine does
//! little more than count.

use std::collections::HashMap;

use compiler::Instruction;

use super::{
    Failure, Notable, Run, Start, Trace, Wanted, history, holders, notable, recorder,
};
use crate::eval::{Context, perform};
use crate::prelude::*;
use crate::steps::Cursor;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// There is no trace.
    Off,
    /// Something is running that a trace passes over, and does not even count.
    Aside,
    /// Before the window, or after it.
    Passing,
    Recording,
}

/// How deep a mark is: in how many frames, and in how many statements of the innermost.
type Level = (usize, u32);

#[derive(Default)]
struct Window {
    wanted: Wanted,
    /// The name of the program's own file.
    file: String,
    /// How many marks have been passed, and how often each line has been run.
    marks: u64,
    runs: Vec<u64>,
    /// The latest mark, if a line began to run there.
    latest_run: Option<Run>,
    /// The running frames, outermost first.
    frames: Vec<*const Frame>,
    /// Until the start is reached, the latest mark at each level down to the present one.
    path: Vec<(Level, u64)>,
    /// The level of the mark that the start is to come after, once that has been passed.
    ceiling: Option<Level>,
    has_reached_start: bool,
    /// The last mark before the start that was no deeper.
    previous: Option<u64>,
    /// The first mark that was recorded, and the lines that were waiting for calls then.
    start: Option<u64>,
    callers: Vec<u32>,
    /// The depth at which the only line that is wanted is running, if it is.
    chosen_depth: Option<usize>,
    /// When each line of a traceback was added, by its address, if it is the program's own.
    raised: HashMap<usize, Option<Failure>>,
    failure: Option<Failure>,
    /// The steps, once there is no room for more.
    full: Option<Trace>,
    never_run: Option<Notable>,
}

thread_local! {
    static STAGE: Cell<Stage> = const { Cell::new(Stage::Off) };
    static WINDOW: RefCell<Window> = RefCell::default();
}

/// Runs `program`, whose own file is called `file`, and gives the steps that are wanted.
pub fn recording<R>(
    file: &str,
    wanted: Wanted,
    program: impl FnOnce() -> R,
) -> (R, Trace) {
    WINDOW.set(Window { wanted, file: file.into(), ..Window::default() });
    history::keep(true);
    holders::renew_allowance();
    go_to(Stage::Passing);
    if wanted.start == Start::Beginning && wanted.line.is_none() {
        WINDOW.with_borrow_mut(|window| window.start = Some(1));
        go_to(Stage::Recording);
    }
    let result = untraced(program);
    go_to(Stage::Off);
    history::keep(false);
    let mut window = WINDOW.take();
    let mut steps = window.full.take().unwrap_or_else(recorder::finish);
    steps.notable.extend(window.never_run.take());
    (result, window.complete(steps))
}

fn go_to(stage: Stage) {
    STAGE.set(stage);
    // Chapter 1's list of live objects is how a picture finds those with no name.
    watch(stage == Stage::Recording);
}

/// Runs something that a trace passes over.
pub fn unrecorded<R>(task: impl FnOnce() -> R) -> R {
    let stage = STAGE.get();
    STAGE.set(if stage == Stage::Off { stage } else { Stage::Aside });
    let result = untraced(task);
    STAGE.set(stage);
    result
}

/// Whether a module that is being imported needs its marks.
pub fn shows_library() -> bool {
    WINDOW.with_borrow(|window| window.wanted.library)
}

#[inline(always)]
pub fn is_recording() -> bool {
    STAGE.get() == Stage::Recording
}

#[inline(always)]
pub fn is_counting() -> bool {
    matches!(STAGE.get(), Stage::Passing | Stage::Recording)
}

/// A frame has been entered, or taken up again.
#[inline(always)]
pub fn enter(frame: &Frame) {
    #[inline(never)]
    fn push(frame: &Frame) {
        WINDOW.with_borrow_mut(|window| window.frames.push(frame));
        history::enter(frame, is_own(frame));
        recorder::enter(frame);
    }
    if is_counting() {
        push(frame);
    }
}

/// The innermost frame is about to be left.
#[inline(always)]
pub fn leave() {
    #[inline(never)]
    fn pop() {
        let frame = WINDOW.with_borrow_mut(|window| window.frames.pop());
        recorder::leave();
        // SAFETY: it has not been left yet.
        frame.inspect(|&frame| history::leave(unsafe { &*frame }));
    }
    if is_counting() {
        pop();
    }
}

/// The machine's step for a mark, which it does no more than count unless it is to be recorded.
pub fn reach_mark<'a>(at: Cursor<'a>, cx: &mut Context<'a>) -> Cursor<'a> {
    let (compiled, next) = (&cx.routine.compiled, at.this().position as usize);
    if let Instruction::Mark(i) = compiled.instructions[next - 1]
        && is_counting()
    {
        let mark = &compiled.marks[i as usize];
        pass(cx.frame, compiled.lines[next - 1], mark.depth, mark.begins_line);
    }
    if is_recording() {
        perform(at, cx)
    } else {
        Cursor::at(cx.frame, cx.routine, next)
    }
}

#[inline]
fn pass(frame: &Frame, line: u32, depth: u32, begins_line: bool) {
    if WINDOW.with_borrow_mut(|window| window.pass(frame, line, depth, begins_line))
        && !is_recording()
    {
        open();
    }
}

#[cold]
fn open() {
    let frames = WINDOW.with_borrow_mut(|window| {
        // SAFETY: a frame is taken off the list before it is left.
        let frames = Vec::from_iter(window.frames.iter().map(|&at| unsafe { &*at }));
        if window.start.is_none() {
            let waiting = frames.iter().rev().skip(1).filter(|f| window.is_own(f));
            window.callers = waiting.map(|frame| frame.line()).collect();
            window.start = Some(window.marks);
        }
        window.chosen_depth = None;
        frames
    });
    go_to(Stage::Recording);
    recorder::catch_up(&frames);
}

/// The number of the latest mark and, if a line began to run there, which run that is.
pub(super) fn latest_mark() -> (u64, Option<Run>) {
    WINDOW.with_borrow(|window| (window.marks, window.latest_run))
}

/// Whether a frame is running the program's own code.
pub(super) fn is_own(frame: &Frame) -> bool {
    WINDOW.with_borrow(|window| window.is_own(frame))
}

/// How often a line has run so far.
pub(super) fn times(line: u32) -> u64 {
    WINDOW.with_borrow(|window| window.times(line))
}

/// Whether a step is wanted that is so deep, and on this line. If it is not, the recording
/// stops until one is.
pub(super) fn wants(depth: usize, line: u32) -> bool {
    let is_wanted = WINDOW.with_borrow_mut(|window| {
        let inside = window.chosen_depth.filter(|&outer| depth > outer);
        window.chosen_depth = inside.or(window.is_chosen(line).then_some(depth));
        window.wanted.line.is_none() || window.chosen_depth.is_some()
    });
    if !is_wanted {
        go_to(Stage::Passing);
    }
    is_wanted
}

/// Whether the steps of every line are wanted.
pub(super) fn wants_every_line() -> bool {
    WINDOW.with_borrow(|window| window.wanted.line.is_none())
}

/// Ends the recording, because there is no room for more steps than these.
pub(super) fn close(steps: Trace) {
    history::keep(false);
    go_to(Stage::Passing);
    WINDOW.with_borrow_mut(|window| {
        let trace = window.complete(Trace { truncated: true, ..steps });
        window.wanted.when_full.inspect(|tell| tell(&trace));
        window.full = Some(trace);
    });
}

/// An error has reached the running frame. `is_fresh` says that it has just been given a
/// line of its traceback for that.
#[inline]
pub fn note_error(frame: &Frame, error: &PyErr, is_fresh: bool) {
    if STAGE.get() == Stage::Off {
        return;
    }
    history::retract(frame);
    let step = if is_recording() { recorder::latest_step() } else { None };
    WINDOW.with_borrow_mut(|window| {
        let here = window.is_own(frame).then(|| Failure {
            line: frame.line(),
            mark: window.marks,
            step,
        });
        if host::halts(error) {
            window.failure = window.failure.or(here);
        } else if let Some(entry) = traceback_of(error).filter(|_| is_fresh) {
            window.raised.insert(entry.as_object().id(), here);
        }
    });
}

/// The program's own code has come to its end, perhaps with an error that nothing caught.
pub fn note_the_end(frame: &Frame, error: Option<&PyErr>) {
    if !is_counting() {
        return;
    }
    let failed = error.filter(|error| !error.matches(&SYSTEM_EXIT));
    let first = failed.and_then(traceback_of);
    let entries = std::iter::successors(first, |entry| entry.tb_next.get());
    let never_run = failed.is_none().then(|| notable::never_run(&frame.code)).flatten();
    WINDOW.with_borrow_mut(|window| {
        window.never_run = never_run;
        let own = entries.filter_map(|e| *window.raised.get(&e.as_object().id())?);
        window.failure = window.failure.or(own.last());
    });
    pass(frame, 0, 0, false);
    recorder::note_the_end(frame, failed);
}

fn traceback_of(error: &PyErr) -> Option<Owned<PyTracebackObject>> {
    downcast::<PyBaseExceptionObject>(error.instance()?)?.traceback.get()
}

impl Window {
    fn is_own(&self, frame: &Frame) -> bool {
        as_str(&frame.code.label.filename) == Some(&self.file)
    }

    /// Counts a mark, and says whether a recording should be going on there.
    #[inline]
    fn pass(
        &mut self,
        frame: &Frame,
        line: u32,
        depth: u32,
        begins_line: bool,
    ) -> bool {
        (self.marks, self.latest_run) = (self.marks + 1, None);
        // Unless the library is shown, it has no marks.
        let is_own = line > 0 && (!self.wanted.library || self.is_own(frame));
        if is_own && begins_line {
            if self.runs.len() < line as usize {
                self.runs.resize(line as usize, 0);
            }
            let time = &mut self.runs[line as usize - 1];
            *time += 1;
            self.latest_run = Some(Run { line, time: *time });
            self.latest_run.inspect(|&run| history::begin(run));
        }
        if !self.has_reached_start {
            self.approach((self.frames.len(), depth));
        }
        self.full.is_none()
            && self.has_reached_start
            && (self.wanted.line.is_none() || is_own && self.is_chosen(line))
    }

    /// Notes the latest mark, on the way to the start.
    #[inline]
    fn approach(&mut self, level: Level) {
        while self.path.pop_if(|(deeper, _)| *deeper > level).is_some() {}
        self.previous = self.path.last().map(|&(_, mark)| mark);
        self.path.pop_if(|(same, _)| *same == level);
        self.path.push((level, self.marks));
        self.has_reached_start = match (self.wanted.start, self.ceiling) {
            (Start::Beginning, _) => true,
            (Start::Mark(mark), _) => self.marks >= mark,
            (Start::Run(run), _) => self.times(run.line) >= run.time,
            (Start::After(_), Some(ceiling)) => level <= ceiling,
            (Start::Outside(_), Some(ceiling)) => level < ceiling,
            (Start::After(mark) | Start::Outside(mark), None) => {
                self.ceiling = (self.marks >= mark).then_some(level);
                false
            }
        };
    }

    fn times(&self, line: u32) -> u64 {
        self.runs.get((line as usize).wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// Whether this is the only line that is wanted, and now is a time that it is wanted.
    fn is_chosen(&self, line: u32) -> bool {
        self.wanted.line == Some(line)
            && match self.wanted.start {
                Start::Run(run) if run.line == line => self.times(line) == run.time,
                _ => true,
            }
    }

    /// Adds to some steps what is known of the whole run.
    fn complete(&self, steps: Trace) -> Trace {
        let (runs, callers) = (self.runs.clone(), self.callers.clone());
        let Self { start, failure, .. } = *self;
        Trace {
            start,
            previous: start.and(self.previous),
            callers,
            runs,
            failure,
            ..steps
        }
    }
}
