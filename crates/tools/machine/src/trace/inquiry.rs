//! Following the program's instructions through the window, and asking `why` about each.

use compiler::{Instruction, MarkKind};

use super::act::{Act, Called, Ending, Heard, Operand, Raised};
use super::answer::{Finding, Weight};
use super::deed::{Deed, Verb};
use super::history::{self, Seen};
use super::picture::shortened;
use super::{peek, why, wording};
use crate::prelude::*;

/// How many events and calls are kept for one instruction.
const MAX_HEARD: usize = 200;
const MAX_CALLS: usize = 6;

/// What is known about one running frame.
#[derive(Default)]
pub struct Inquiry {
    pub act: Option<Act>,
    /// The expression behind each place of the stack, as far as that is known.
    sources: Vec<Option<Operand>>,
    /// How it ends, if it ends now.
    ending: Option<Ending>,
    /// An error that has just come out of a call.
    arriving: Option<Raised>,
    /// Its variables whose death would be noticed, as they were before it began to end.
    mourned: Vec<(String, Seen)>,
    /// The error that is waiting for a `finally` to end.
    waiting: Option<Raised>,
    /// The step before its first.
    step: Option<usize>,
}

impl Inquiry {
    pub fn after(step: Option<usize>) -> Self {
        Self { step, ..Self::default() }
    }

    /// Any frame is about to carry out an instruction.
    pub fn glance(&mut self, machine: &Machine, instruction: Instruction) {
        self.arriving = None;
        if instruction == Instruction::Yield {
            self.ending = Some(Ending::Yielded);
        } else if instruction == Instruction::Return {
            let value = machine.peek(1);
            let ending =
                (wording::value(value), value.is(&NONE) && runs_off_end(machine));
            self.ending = Some(Ending::Returned(ending.0, ending.1));
            let frame = machine.frame;
            let variables = frame.code.variables.iter().enumerate();
            let held = variables.filter_map(|(i, v)| Some((v.name, frame.load(i)?)));
            // The instance that `__init__` was given is about to be the call's result.
            let is_init = as_str(&frame.code.label.name) == Some("__init__");
            let held = held.skip(is_init.into());
            let mourned =
                held.filter(|(_, obj)| peek::is_mourned(obj) && !obj.is(value));
            self.mourned =
                mourned.map(|(n, obj)| (n.to_string(), Seen::new(&obj))).collect();
        }
    }

    /// The program's last instruction is over, and the stack is as it left it.
    pub fn settle(&mut self, machine: &Machine) -> Vec<Finding> {
        let Some(act) = &self.act else { return Vec::new() };
        let gives =
            matches!(act.verb, Verb::Load(_) | Verb::Collect) || !act.text.is_empty();
        let is_method = act.is_method();
        let down = 1 + usize::from(is_method);
        let gives = gives && !act.has_failed && machine.depth() >= down;
        let result =
            gives.then(|| machine.peek_or_null(down as u32)).flatten().map(|r| &**r);
        let mut findings = match (act.has_ended, result) {
            (false, result) => why::succeeded(act, result.unwrap_or(&NONE)),
            _ => Vec::new(),
        };
        let is_statement = act.verb.stores()
            || matches!(act.verb, Verb::Test | Verb::Advance | Verb::Iterate);
        if let Some(result) = result.filter(|_| !is_statement) {
            let story =
                if act.has_ended { act.story.clone() } else { why::story(act, result) };
            findings.extend(story.clone());
            let source = Some(if act.text.is_empty() { &act.name } else { &act.text });
            let is_named =
                !matches!(act.verb, Verb::InPlace(_) | Verb::Collect | Verb::Format)
                    && !matches!(act.kind, Some(MarkKind::Enter | MarkKind::Leave));
            let source = source.filter(|_| is_named).cloned();
            let place = machine.depth() - down;
            self.sources.resize(self.sources.len().max(place + 1), None);
            self.sources[place] = Some(Operand {
                source,
                is_computed: act.call_count > 0 || act.verb == Verb::Call,
                story,
                ..Operand::of(result)
            });
        }
        findings.extend(why::afterwards(act));
        if is_method && !act.has_failed {
            // The instance is about to be the method's first argument.
            self.sources.resize(machine.depth(), None);
            self.sources[machine.depth() - 1] = act.operands.first().cloned();
        }
        findings
    }

    /// One of the program's own frames is about to carry out an instruction.
    pub fn begin(
        &mut self,
        machine: &Machine,
        instruction: Instruction,
        deed: &Deed,
    ) -> Vec<Finding> {
        let (code, position) = (&machine.routine.compiled, machine.next - 1);
        let is_folded =
            |i: u32| matches!(code.marks[i as usize].kind, MarkKind::Folded(..));
        let mark = match (instruction, code.instructions.get(position.wrapping_sub(1)))
        {
            (Instruction::Mark(i), _) => Some(i).filter(|&i| is_folded(i)),
            (_, Some(&Instruction::Mark(i))) => Some(i).filter(|&i| !is_folded(i)),
            _ => None,
        };
        let mark = mark
            .map(|i| &code.marks[i as usize])
            .filter(|m| m.kind != MarkKind::Statement);
        let operands =
            deed.operands.iter().map(|&(down, obj)| self.operand(machine, down, obj));
        let has_self = match instruction {
            Instruction::Call(n) => machine.peek_or_null(n + 1).is_some(),
            Instruction::CallKw(n) => machine.peek_or_null(n + 2).is_some(),
            _ => false,
        };
        let mut act = Act {
            verb: deed.verb,
            name: deed.name.into(),
            text: mark.map_or(String::new(), |mark| shortened(&mark.text, 50)),
            kind: mark.map(|mark| mark.kind.clone()),
            operands: operands.collect(),
            has_self,
            size: deed.operand(0).and_then(peek::size),
            had_key: false,
            displaced: Vec::new(),
            began: history::now(),
            heard: Vec::new(),
            calls: Vec::new(),
            call_count: 0,
            story: None,
            has_ended: false,
            has_failed: false,
            frame: machine.frame,
            position,
        };
        self.follow_stack(machine, instruction);
        why::prepare(&mut act);
        let mut findings = why::beginning(&act);
        findings.extend(self.follow_control(&act, instruction));
        self.act = Some(act);
        findings
    }

    /// What is returned matters to the caller, and so does an error that is not passed on.
    fn follow_control(
        &mut self,
        act: &Act,
        instruction: Instruction,
    ) -> Option<Finding> {
        match (instruction, act.nearby(1), &self.ending) {
            (Instruction::Return, ..) => {
                let is_fetched = matches!(
                    act.nearby(-1),
                    Some(
                        Instruction::LoadAttr(_)
                            | Instruction::GetItem
                            | Instruction::LoadGlobal(_)
                            | Instruction::LoadDeref(_)
                    )
                );
                let story =
                    self.sources.last()?.clone()?.story.filter(|_| is_fetched)?;
                (story.earlier.is_some() && story.weight == Weight::Plain)
                    .then(|| story.weighing(Weight::Decisive))
            }
            (Instruction::PushExcInfo, next, Some(Ending::Raised(raised))) => {
                let marks = &act.routine().compiled.marks;
                let is_statement =
                    |i: u32| marks[i as usize].kind == MarkKind::Statement;
                let is_finally =
                    matches!(next, Some(Instruction::Mark(i)) if is_statement(i));
                self.waiting = is_finally.then(|| raised.clone());
                None
            }
            (Instruction::PopExcept, ..) => Some(why::dropped(&self.waiting.take()?)),
            _ => None,
        }
    }

    /// Keeps `sources` in step with the instructions that only move values about.
    fn follow_stack(&mut self, machine: &Machine, instruction: Instruction) {
        let depth = machine.depth();
        self.sources.resize(depth, None);
        match instruction {
            Instruction::Copy(down) => {
                self.sources.push(self.sources[depth - down as usize].clone())
            }
            Instruction::Swap(down) => {
                self.sources.swap(depth - 1, depth - down as usize)
            }
            _ => {}
        }
    }

    fn operand(&self, machine: &Machine, down: u32, obj: &PyObject) -> Operand {
        let new = Operand::of(obj);
        let here = self.sources.get(machine.depth() - down as usize).cloned().flatten();
        here.filter(|known| known.seen == new.seen).unwrap_or(new)
    }

    pub fn hear(&mut self, heard: Heard) -> Vec<Finding> {
        let Some(act) = &mut self.act else { return Vec::new() };
        let findings = why::hearing(act, &heard);
        if act.heard.len() < MAX_HEARD {
            act.heard.push(heard);
        }
        findings
    }

    /// The event that was heard last has become this step.
    pub fn place_event(&mut self, step: usize) {
        if let Some(heard) = self.act.as_mut().and_then(|act| act.heard.last_mut()) {
            heard.step = heard.step.or(Some(step));
        }
    }

    /// The instruction has its result, and still has its operands.
    pub fn succeed(&mut self, result: &PyObject) -> Vec<Finding> {
        let Some(act) = self.act.as_mut().filter(|act| !act.has_ended) else {
            return Vec::new();
        };
        (act.has_ended, act.story) = (true, why::story(act, result));
        why::succeeded(act, result)
    }

    /// An error has reached `frame`.
    pub fn fail(&mut self, frame: &Frame, is_own: bool, error: &PyErr) -> Vec<Finding> {
        let class = Seen::new(error.class());
        self.waiting = None;
        let instruction = routine_of(&frame.code)
            .and_then(|r| r.instruction_at(frame.position.get()));
        let is_again = matches!(
            instruction,
            Some(
                Instruction::Reraise | Instruction::EndCleanup | Instruction::Raise(0)
            )
        );
        let earlier = match &self.ending {
            Some(Ending::Raised(earlier)) if is_again => Some(earlier.clone()),
            _ => self.arriving.clone(),
        };
        let passing = earlier.filter(|earlier| earlier.class == class);
        let raised = passing.clone().unwrap_or_else(|| Raised {
            class,
            words: wording::error(error),
            function: wording::title(frame),
            line: is_own.then(|| frame.line()),
        });
        self.ending = Some(Ending::Raised(raised.clone()));
        if is_own && self.act.is_none() && instruction == Some(Instruction::Yield) {
            return vec![why::thrown_in(&raised)];
        }
        let Some(act) = self.act.as_mut().filter(|act| !act.has_failed && !is_again)
        else {
            return Vec::new();
        };
        (act.has_ended, act.has_failed) = (true, true);
        let mut findings = why::failed(act, error, passing.as_ref());
        if passing.is_none() {
            // Whatever is wrong with an operand was done where it came from.
            for (i, obj) in act.all() {
                let weight = if peek::is_instance(&obj) {
                    Weight::Plain
                } else {
                    Weight::Decisive
                };
                let story = act.operands[i].story.clone();
                let story = story
                    .filter(|story| story.earlier.is_some() && story.weight < weight);
                findings.extend(story.map(|story| story.weighing(weight)));
            }
        }
        findings
    }

    /// `frame`, of which `callee` is the inquiry, has ended or yielded.
    pub fn take_back(&mut self, callee: Inquiry, frame: &Frame, is_own: bool) {
        let is_news = |ending: &Ending| {
            !frame.code.suspends || matches!(ending, Ending::Raised(_))
        };
        let ending = callee.ending.filter(is_news).unwrap_or(Ending::Yielded);
        if let Ending::Raised(raised) = &ending {
            self.arriving = Some(raised.clone());
        }
        // A class body is part of its statement.
        let Some(act) = self.act.as_mut().filter(|_| !peek::is_class_body(frame))
        else {
            return;
        };
        act.call_count += 1;
        if act.calls.len() < MAX_CALLS {
            let name = as_str(&frame.code.label.name).unwrap_or_default().into();
            let (title, step) = (wording::title(frame), callee.step);
            act.calls.push(Called { title, name, is_own, step, ending });
            act.displaced.extend(callee.mourned);
        }
    }
}

/// Whether the `Return` that is next is one that the program did not write.
fn runs_off_end(machine: &Machine) -> bool {
    let code = &machine.routine.compiled;
    match code.instructions[..machine.next - 1] {
        [.., Instruction::Mark(_), Instruction::LoadConst(_)] => false,
        [.., _, Instruction::LoadConst(_)] => !code.marks.is_empty(),
        _ => false,
    }
}
