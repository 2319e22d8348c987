//! A unit as text, much as `dis` would show it.

use std::fmt::{self, Display, Formatter};

use crate::Instruction::{self, *};
use crate::{Code, Constant, ConstantId, Unit};

impl Display for Unit {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.list(&self.code, f)
    }
}

impl Unit {
    fn list(&self, code: &Code, f: &mut Formatter) -> fmt::Result {
        let names: Vec<_> =
            code.variables.iter().map(|variable| &variable.name).collect();
        let (flags, stack) = (code.flags, code.stack_size);
        writeln!(f, "{}: flags {flags:#x}, stack {stack}, {names:?}", code.qualname)?;
        for (at, (&instruction, line)) in
            code.instructions.iter().zip(&code.lines).enumerate()
        {
            let operand = self.operand(code, instruction);
            let text = format!("{line:>5} {at:>5}  {instruction:?} {operand}");
            writeln!(f, "{}", text.trim_end())?;
        }
        for handler in &code.handlers {
            let (covers, target) = (&handler.covers, handler.target);
            writeln!(f, "  {covers:?} -> {target}, keeping {}", handler.depth)?;
        }
        code.children.iter().try_for_each(|child| self.list(child, f))
    }

    fn operand(&self, code: &Code, mut instruction: Instruction) -> String {
        match instruction {
            Mark(index) => {
                let mark = &code.marks[index as usize];
                format!("{:?} {} {}", mark.kind, mark.depth, mark.text)
            }
            LoadConst(index) => self.constant(code.constants[index as usize]),
            MakeFunction(index) => code.children[index as usize].qualname.clone(),
            _ if let Some(index) = instruction.name() => {
                code.names[index as usize].clone()
            }
            _ => (instruction.variable().or(instruction.cell_mut().copied()))
                .map_or(String::new(), |index| {
                    code.variables[index as usize].name.clone()
                }),
        }
    }

    fn constant(&self, id: ConstantId) -> String {
        let items = |ids: &[ConstantId]| {
            ids.iter().map(|&id| self.constant(id)).collect::<Vec<_>>().join(", ")
        };
        match &self.constants[id as usize] {
            Constant::Int(number) => number.to_string(),
            Constant::Float(bits) => format!("{:?}", f64::from_bits(*bits)),
            Constant::Str(text) => format!("{text:?}"),
            Constant::Tuple(ids) => format!("({})", items(ids)),
            Constant::FrozenSet(ids) => format!("{{{}}}", items(ids)),
            Constant::Slice(ids) => format!("slice({})", items(ids)),
            other => format!("{other:?}"),
        }
    }
}
