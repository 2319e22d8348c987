//! A place in the program where the object model is asked to do something.

use ruff_text_size::Ranged;

use super::Compiler;
use crate::prelude::*;
use crate::trace;

pub struct Site {
    pub line: u32,
    /// The source text, if the program is being traced.
    pub text: Box<str>,
    /// The model's function that the operation starts in.
    pub entry: &'static str,
}

impl Site {
    /// Carries out the operation. In a trace it is a step that can be entered.
    #[inline]
    pub fn run<T: trace::Outcome>(
        &self,
        verb: &str,
        operands: &[&PyObject],
        operation: impl FnOnce() -> PyResult<T>,
    ) -> PyResult<T> {
        vm::LINE.set(self.line);
        if is_tracing() {
            return trace::operation(verb, &self.text, self.entry, operands, operation);
        }
        // A refusal has to stop the finalizers of the operands too.
        operation().inspect_err(|error| _ = vm::halts(error))
    }
}

impl Compiler<'_> {
    pub fn site(&self, node: &impl Ranged, entry: &'static str) -> Site {
        let lines = || {
            self.source[node.range()].lines().map(str::trim).take_while(|_| self.traced)
        };
        let first_line = lines().find(|line| !line.starts_with('@')).or(lines().next());
        Site {
            line: self.line(node),
            text: trace::shortened(first_line.unwrap_or(""), 70).into(),
            entry,
        }
    }
}
