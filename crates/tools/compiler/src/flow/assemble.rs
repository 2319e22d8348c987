//! Lays the blocks out as instructions, with their lines, handlers and marks.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::graph::Graph;
use super::{Label, Note, Op, Step};
use crate::Instruction::{self, *};
use crate::source::{NO_SPAN, Source, Span};
use crate::{Code, ConstantId, Handler, Local, MarkKind, Target};

/// The most bytes in a mark. Each link of a chain has the text of the whole.
const MAX_TEXT: usize = 400;

/// What the operands of a scope's steps stand for.
pub struct Operands<'a> {
    /// Where the text of marks comes from, if they are wanted.
    pub source: Option<&'a Source<'a>>,
    pub parameters: usize,
    /// The variable of each cell.
    pub cells: Vec<Local>,
    /// CPython keeps the first constant that it met, even if nothing is left to use it.
    pub first_constant: Option<ConstantId>,
    pub children: Vec<Code>,
}

struct Assembler<'a> {
    code: &'a mut Code,
    operands: &'a Operands<'a>,
    constants: IndexSet<ConstantId>,
    children: IndexSet<u32>,
    /// Where each block starts, for those that have been reached.
    starts: Vec<Option<Target>>,
    /// The instructions that jump to a block that has not been.
    forward: Vec<usize>,
    span: Span,
    handler: Option<Label>,
}

pub fn assemble(graph: &Graph, code: &mut Code, operands: Operands) {
    let mut assembler = Assembler {
        span: Span::on(code.first_line),
        code,
        operands: &operands,
        constants: operands.first_constant.into_iter().collect(),
        children: IndexSet::new(),
        starts: vec![None; graph.blocks.len()],
        forward: Vec::new(),
        handler: None,
    };
    for &id in &graph.order {
        assembler.starts[id] = Some(assembler.here());
        graph.blocks[id].steps.iter().for_each(|step| assembler.step(step));
        assembler.handler = None;
        graph.blocks[id].after.iter().for_each(|note| assembler.mark(note));
    }
    let Assembler { constants, children, starts, forward, .. } = assembler;
    let start = |block: Label| starts[block as usize].expect("every block is laid out");
    for at in forward {
        code.instructions[at].target_mut().into_iter().for_each(|to| *to = start(*to));
    }
    for handler in &mut code.handlers {
        (handler.target, handler.depth) =
            (start(handler.target), graph.kept_by(handler.target));
    }
    code.constants = constants.into_iter().collect();
    let mut all = operands.children;
    code.children =
        children.iter().map(|&at| std::mem::take(&mut all[at as usize])).collect();
    if !code.marks.is_empty() {
        begin_lines_without_statements(code);
    }
}

fn begin_lines_without_statements(code: &mut Code) {
    let all = code.instructions.iter().zip(&code.lines);
    let marked = all.filter(|(each, _)| matches!(each, Mark(_)));
    let lines = Vec::from_iter(marked.map(|(_, &line)| line));
    // A statement of each line, or else its first mark.
    let mut leaders = HashMap::new();
    for (i, line) in lines.iter().enumerate() {
        if code.marks[i].begins_line || !leaders.contains_key(line) {
            leaders.insert(line, i);
        }
    }
    for (i, line) in lines.iter().enumerate() {
        // The code of a `finally` is laid out more than once, so a leader may have copies.
        let (mark, leader) = (&code.marks[i], &code.marks[leaders[line]]);
        let is_leader = (&mark.kind, &mark.text) == (&leader.kind, &leader.text);
        code.marks[i].begins_line |= is_leader && (i == 0 || lines[i - 1] != *line);
    }
}

impl Assembler<'_> {
    fn here(&self) -> Target {
        self.code.instructions.len() as Target
    }

    fn push(&mut self, instruction: Instruction) {
        let here = self.here();
        match (self.handler, self.code.handlers.last_mut()) {
            (Some(target), Some(last))
                if last.target == target && last.covers.end == here =>
            {
                last.covers.end += 1
            }
            (Some(target), _) => self.code.handlers.push(Handler {
                covers: here..here + 1,
                target,
                depth: 0,
            }),
            (None, _) => {}
        }
        self.code.instructions.push(instruction);
        self.code.lines.push(self.span.first);
        if self.span.last > self.span.first {
            self.code.long_spans.push((here, self.span));
        }
    }

    fn mark(&mut self, note: &Note) {
        let Some(source) = self.operands.source else { return };
        let text = source.of(note.range);
        let text = &text[..text.floor_char_boundary(MAX_TEXT)];
        let mut text = text.lines().next().unwrap_or("").trim().to_owned();
        if note.is_decorated {
            text += " = (what the decorator returned)";
        }
        self.push(Mark(self.code.marks.len() as u32));
        self.code.marks.push(crate::Mark {
            kind: note.kind.clone(),
            text,
            depth: note.depth,
            begins_line: note.kind == MarkKind::Statement,
        });
    }

    fn step(&mut self, step: &Step) {
        if step.span != NO_SPAN {
            self.span = step.span;
        }
        self.handler = step.handler;
        step.before.iter().for_each(|note| self.mark(note));
        let cells = &self.operands.cells;
        let mut instruction = match step.op {
            Op::Do(LoadConst(id)) => LoadConst(self.constants.insert_full(id).0 as u32),
            Op::Do(MakeFunction(at)) => {
                MakeFunction(self.children.insert_full(at).0 as u32)
            }
            // A frame can end here, and is then on no line.
            Op::Do(Reraise) if step.span == NO_SPAN => {
                let span = std::mem::replace(&mut self.span, NO_SPAN);
                self.push(Reraise);
                self.span = span;
                return;
            }
            Op::Do(instruction) => instruction,
            Op::LoadCell(cell) => LoadFast(cells[cell as usize]),
            Op::LoadChecked(local) => LoadFast(local),
            Op::Restore(local) => StoreFast(local),
            Op::JumpKeeping(wanted, label) => {
                self.push(Copy(1));
                if wanted { JumpIfTrue(label) } else { JumpIfFalse(label) }
            }
            _ => return,
        };
        instruction
            .cell_mut()
            .into_iter()
            .for_each(|cell| *cell = cells[*cell as usize]);
        step.about.iter().for_each(|note| self.mark(note));
        match instruction
            .target_mut()
            .map(|label| (*label, self.starts[*label as usize]))
        {
            Some((_, Some(start))) => self.jump_back(instruction, start),
            Some((label, None)) => {
                self.forward.push(self.code.instructions.len());
                self.push(if let Loop(_) = instruction {
                    Jump(label)
                } else {
                    instruction
                });
            }
            None => self.push(instruction),
        }
    }

    /// Only `Loop` goes back, so a test has to hop over one.
    fn jump_back(&mut self, instruction: Instruction, start: Target) {
        let here = self.here();
        match instruction {
            JumpIfFalse(_) => self.push(JumpIfTrue(here + 2)),
            JumpIfTrue(_) => self.push(JumpIfFalse(here + 2)),
            JumpIfNone(_) => {
                self.push(JumpIfNone(here + 2));
                self.push(Jump(here + 3));
            }
            other => assert!(!other.falls_through(), "a loop ends before it starts"),
        }
        self.push(Loop(start));
    }
}
