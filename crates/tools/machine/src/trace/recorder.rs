//! The steps so far, and where in the program the next one belongs.

use compiler::Instruction;
use indexmap::IndexSet;

use super::act::Heard;
use super::answer::{self, Draft, Finding, Footing, Site};
use super::deed::Deed;
use super::history::{self, Seen};
use super::inquiry::Inquiry;
use super::notable::Notes;
use super::picture::{self, Numbers, Picture, shortened};
use super::relevance::Relevance;
use super::window::{self, is_recording};
use super::{MAX_STEPS, Outcome, Step, Trace};
use super::{namesakes, operations, relevance, why, wording};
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
    inquiry: Inquiry,
    /// The step of each statement that is under way, outermost first, if it was recorded.
    statements: Vec<Option<usize>>,
    /// That of an operation with which a line began to run, within the innermost.
    line_start: Option<usize>,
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
    /// For each step, its answer so far.
    drafts: Vec<Draft>,
    notes: Notes,
    pictures: IndexSet<Picture>,
    numbers: Numbers,
    /// Whether a step has been wanted for which there was no room.
    is_full: bool,
    has_library: bool,
    depth: usize,
    scopes: Vec<Scope>,
    /// Whether the innermost statement or operation has got as far as making a class.
    is_making_a_class: bool,
}

thread_local! {
    static RECORDER: RefCell<Recorder> = RefCell::default();
}

/// Hands over the steps, and is then ready for another trace.
pub(super) fn finish() -> Trace {
    let Recorder { mut steps, drafts, notes, pictures, has_library, .. } =
        RECORDER.take();
    answer::finish(&mut steps, drafts);
    let objects = pictures.into_iter().collect();
    Trace { steps, objects, has_library, notable: notes.finish(), ..Trace::default() }
}

/// The recording starts, or starts again, with these frames running, outermost first.
pub(super) fn catch_up(frames: &[&Frame]) {
    RECORDER.with_borrow_mut(|recorder| {
        (recorder.depth, recorder.is_making_a_class) = (0, false);
        recorder.scopes.clear();
        for frame in frames {
            recorder.enter(frame);
            let scope = recorder.scopes.last_mut().expect("it has been entered");
            let (depth, operation) = operations::under_way(frame, scope.is_own);
            (recorder.depth, scope.operation) = (scope.depth + depth, operation);
        }
    });
}

/// The position of the last step so far.
pub(super) fn latest_step() -> Option<usize> {
    RECORDER.with_borrow(|recorder| recorder.steps.len().checked_sub(1))
}

/// Changes the recorder, if there is a trace, and then listens to the model or stops.
#[inline(always)]
fn if_recording(change: impl FnOnce(&mut Recorder)) {
    if is_recording() {
        change_and_listen(Box::new(change));
    }
}

#[cold]
#[inline(never)]
fn change_and_listen(change: Box<dyn FnOnce(&mut Recorder) + '_>) {
    // SAFETY: a picture is drawn only from objects that something is keeping alive.
    unsafe {
        listen(None);
        let (wanted, is_full) = RECORDER.with_borrow_mut(|recorder| {
            naming(namesakes::class_name, || change(recorder));
            let is_own = recorder.scopes.last().is_some_and(|scope| scope.is_own);
            (is_own && recorder.wants_step(), recorder.is_full)
        });
        if is_full {
            window::close(finish());
        }
        listen((wanted && is_recording()).then_some(hear));
    }
}

fn hear(event: Event) {
    // What the model does to unwind a program that has been stopped is not the program's doing.
    if !is_recording() || HOST.with(|host| host.halt.borrow().is_some()) {
        // SAFETY: there is no listener to misbehave.
        return unsafe { listen(None) };
    }
    if_recording(|recorder| recorder.hear(&event));
}

/// The running frame is about to carry out an instruction.
pub(super) fn inquire(machine: &Machine, instruction: Instruction, deed: &Deed) {
    if_recording(|recorder| {
        let Some(scope) = recorder.scopes.last_mut() else { return };
        scope.inquiry.glance(machine, instruction);
        if scope.is_own {
            if let Instruction::Loop(_) = instruction {
                // What is found from now on is about the next turn.
                scope.line_start = None;
            }
            let findings = scope.inquiry.settle(machine);
            recorder.report(findings);
            recorder.ask(|scope| scope.inquiry.begin(machine, instruction, deed));
        }
    });
}

/// A frame has been entered, or taken up again.
#[inline(always)]
pub(super) fn enter(frame: &Frame) {
    if_recording(|recorder| {
        recorder.enter(frame);
        if let [.., caller, Scope { is_own: true, .. }] = &recorder.scopes[..]
            && frame.position.get() == 0
            && frame.namespace.get().is_none()
        {
            // What is found on entering a function is about the call.
            let mut findings = why::entering(frame, caller.inquiry.act.as_ref());
            findings
                .extend((!caller.is_own).then(|| why::called_back(frame)).flatten());
            recorder.report_within(recorder.scopes.len() - 1, findings);
        }
    });
}

/// The innermost frame is about to be left.
#[inline(always)]
pub(super) fn leave() {
    if_recording(|recorder| {
        if let Some(scope) = recorder.scopes.pop() {
            (recorder.depth, recorder.is_making_a_class) =
                (scope.depth, scope.was_making_a_class);
            if let Some(caller) = recorder.scopes.last_mut() {
                // SAFETY: it has not been left yet.
                caller.inquiry.take_back(
                    scope.inquiry,
                    unsafe { &*scope.frame },
                    scope.is_own,
                );
            }
        }
    });
}

/// The last step, which shows what is left in the program's frame.
pub(super) fn note_the_end(frame: &Frame, error: Option<&PyErr>) {
    if !window::wants_every_line() {
        return;
    }
    enter(frame);
    if_recording(|recorder| {
        let text = match error {
            None => "The program has ended.".into(),
            Some(error) => wording::halted(error).unwrap_or_else(|| {
                format!(
                    "The program has ended, as nothing caught the `{}`.",
                    error.class()
                )
            }),
        };
        recorder.add(0, &text, "", 0, None);
        if let Some(step) = recorder.steps.last_mut().filter(|_| !recorder.is_full) {
            step.mark = Some(window::latest_mark().0);
            let last = recorder.steps.len() - 1;
            for (instruction, finding) in why::left_at_the_end().iter().enumerate() {
                let site = Site {
                    instruction,
                    line: 0,
                    function: String::new(),
                    step: Some(last),
                };
                recorder.drafts[last].offer(finding, &site, 0);
            }
        }
    });
    leave();
}

/// Whether the running frame is in the program's own file.
pub(super) fn is_in_program() -> bool {
    is_recording()
        && RECORDER.with_borrow(|r| r.scopes.last().is_some_and(|scope| scope.is_own))
}

/// Whether a statement of another file would be recorded, if one began now.
pub(super) fn wants_library() -> bool {
    is_recording() && RECORDER.with_borrow(Recorder::wants_step)
}

/// A statement begins, or an operation, so many levels into the running frame.
pub(super) fn open(depth: u32, text: &str, operation: Option<Operation>) {
    if_recording(|recorder| {
        let Some(scope) = recorder.scopes.last_mut() else { return };
        let entry = operation.as_ref().map_or("", |operation| operation.entry);
        (recorder.depth, scope.operation) = (scope.depth + depth as usize, operation);
        recorder.is_making_a_class = entry == "build_class";
        let position = recorder.record(text, entry, 0, None);
        if let Some(step) = position.map(|i| &mut recorder.steps[i]) {
            let (mark, run) = window::latest_mark();
            (step.mark, step.time) = (Some(mark), run.map(|run| run.time));
            if !entry.is_empty() {
                // With the type cache emptied, each operation shows its searches in full.
                type_modified(&OBJECT_TYPE);
            }
        }
        let begins_line = position.filter(|&i| recorder.steps[i].time.is_some());
        if let Some(scope) = recorder.scopes.last_mut() {
            scope.statements.resize(depth as usize, None);
            scope.line_start =
                begins_line.or(scope.line_start).filter(|_| !entry.is_empty());
            scope.statements.extend(entry.is_empty().then_some(position));
        }
        recorder.depth += 1;
    });
}

/// The running frame's operation has ended, if it had one.
#[inline(always)]
pub fn conclude(result: Result<&dyn Outcome, &PyErr>) {
    if_recording(|recorder| {
        recorder.ask(|scope| match result {
            Ok(outcome) => scope.inquiry.succeed(&outcome.result()),
            Err(error) => {
                // SAFETY: a scope is removed before its frame is left.
                let frame = unsafe { &*scope.frame };
                scope.inquiry.fail(frame, scope.is_own, error)
            }
        });
        let open = recorder.scopes.last().and_then(|scope| scope.operation.as_ref());
        let Some(entry) = open.map(|operation| operation.entry) else { return };
        let (sentence, shown) = match result {
            Ok(value) => value.describe(),
            Err(error) => {
                let failure = || format!("It fails with `{}`.", error.class());
                (wording::halted(error).unwrap_or_else(failure), None)
            }
        };
        let step = recorder.record(&sentence, entry, 0, shown);
        step.inspect(|&i| {
            recorder.steps[i].routine = result.is_ok_and(Outcome::is_routine)
        });
        recorder.scopes.last_mut().map(|scope| scope.operation.take());
        (recorder.depth, recorder.is_making_a_class) = (recorder.depth - 1, false);
    });
}

impl Recorder {
    fn enter(&mut self, frame: &Frame) {
        let file = &frame.code.label.filename;
        let main = self.own_frames().next_back();
        let is_own = main.is_none_or(|main| main.code.label.filename.is(file));
        self.has_library |= !is_own && as_str(file) != Some("<string>");
        let was_making_a_class = std::mem::take(&mut self.is_making_a_class);
        self.scopes.push(Scope {
            frame,
            is_own,
            depth: self.depth,
            operation: None,
            was_making_a_class,
            inquiry: Inquiry::after(self.steps.len().checked_sub(1)),
            statements: Vec::new(),
            line_start: None,
        });
    }

    /// Makes a step of one of the model's events, and sees what it means for the answer.
    fn hear(&mut self, event: &Event) {
        let function = relevance::anchor(event);
        self.is_making_a_class |= function == "type_new";
        let Some(scope) = self.scopes.last_mut() else { return };
        let act = scope.inquiry.act.as_ref();
        let mut relevance =
            relevance::of(event, &function, act, self.is_making_a_class);
        let entry = scope.operation.as_ref().map(|operation| operation.entry);
        let (anchor, at) = relevance::listing(event, &function, entry);
        let mut text = relevance::with_articles(&event.text);
        // SAFETY: the event has only just named them.
        let types = event.types.iter().map(|&ty| Seen::new(unsafe { &*ty })).collect();
        let heard = Heard { function, types, text: text.clone(), step: None };
        let mut findings = scope.inquiry.hear(heard);
        findings.retain(|_| !relevance::is_learners(event));
        if let Some(better) =
            findings.iter().find(|each| each.footing == Footing::Instead)
        {
            (text, relevance) = (better.text.clone(), Relevance::Notable);
        }
        if relevance != Relevance::Nothing
            && let Some(i) = self.record(&text, &anchor, at, None)
        {
            self.steps[i].routine = relevance == Relevance::Routine;
            if let Some(scope) = self.scopes.last_mut() {
                scope.inquiry.place_event(i);
            }
        }
        self.report(findings);
    }

    /// Puts a question to the running frame's inquiry, and reports what it finds.
    fn ask(&mut self, question: impl FnOnce(&mut Scope) -> Vec<Finding>) {
        let findings = self.scopes.last_mut().map_or(Vec::new(), question);
        self.report(findings);
    }

    fn report(&mut self, findings: Vec<Finding>) {
        if !findings.is_empty() {
            self.report_within(self.scopes.len(), findings);
        }
    }

    /// Offers findings to the innermost statement in the first so many scopes, and to those
    /// that are waiting for it.
    #[inline(never)]
    fn report_within(&mut self, count: usize, findings: Vec<Finding>) {
        let Some(scope) = self.scopes[..count].iter().rfind(|scope| scope.is_own)
        else {
            return;
        };
        // SAFETY: a scope is removed before its frame is left.
        let frame = unsafe { &*scope.frame };
        // The frame may have gone on to its next instruction.
        let (position, line) = match &scope.inquiry.act {
            Some(act) => (act.position, act.routine().compiled.lines[act.position]),
            None => (0, frame.line()),
        };
        let instruction = frame.code.as_object().id() ^ position << 20;
        let mut site =
            Site { instruction, line, function: wording::title(frame), step: None };
        let began =
            scope.inquiry.act.as_ref().and_then(|act| act.began).or_else(history::now);
        for finding in findings {
            began.inspect(|&at| self.notes.offer(&finding, &site, at));
            if let Footing::Own(function) = finding.footing
                && self.wants_step()
            {
                self.add(line, &finding.text, function, 0, None);
            }
            site.step = match finding.footing {
                Footing::Step(step) => Some(step),
                _ => self.steps.len().checked_sub(1),
            };
            let own = self.scopes[..count].iter().rev().filter(|scope| scope.is_own);
            for (calls, scope) in own.enumerate() {
                let on_this_line = |&i: &usize| calls > 0 || self.steps[i].line == line;
                let statement = scope.statements.last().copied().flatten();
                for i in
                    statement.into_iter().chain(scope.line_start.filter(on_this_line))
                {
                    self.drafts[i].offer(&finding, &site, calls);
                }
            }
        }
    }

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

    fn wants_step(&self) -> bool {
        is_recording() && window::wants(self.depth, self.line())
    }

    /// Adds a step, if it is wanted and there is room, and gives its position.
    fn record(
        &mut self,
        text: &str,
        function: &str,
        at: u32,
        result: Given,
    ) -> Option<usize> {
        let is_wanted = self.wants_step();
        if is_wanted {
            self.add(self.line(), text, function, at, result);
        }
        (is_wanted && !self.is_full).then(|| self.steps.len() - 1)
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
            self.is_full = true;
            return;
        }
        let pictures = self.draw(result).into_iter();
        let objects =
            pictures.map(|picture| self.pictures.insert_full(picture).0).collect();
        let (text, function) = (shortened(text, 300), function.into());
        let (depth, printed) = (self.depth, HOST.with(|host| host.printed.get()));
        self.drafts.push(Draft::default());
        self.steps.push(Step {
            depth,
            line,
            text,
            function,
            function_line,
            printed,
            objects,
            mark: None,
            time: None,
            routine: false,
            answer: Vec::new(),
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
