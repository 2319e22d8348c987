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
    #[inline(always)]
    pub fn run<T: trace::Outcome, const N: usize>(
        &self,
        verb: &str,
        operands: &[&PyObject; N],
        operation: impl FnOnce() -> PyResult<T>,
    ) -> PyResult<T> {
        vm::LINE.set(self.line);
        let open =
            || trace::open_operation(verb, &self.text, self.entry, &{ *operands });
        let inside = is_tracing().then(open);
        match (operation(), inside) {
            (result, Some(inside)) => {
                trace::close_operation(inside, self.entry, result)
            }
            (Err(error), None) => Err(failed(error)),
            (result, None) => result,
        }
    }
}

/// A refusal has to stop the finalizers of the operands too.
#[cold]
#[inline(never)]
fn failed(error: PyErr) -> PyErr {
    vm::halts(&error);
    error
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
