//! Statements in a row.

use super::frame::{Exec, Flow, Frame};
use crate::prelude::*;

/// Each statement, and the line that it starts on.
#[derive(Default)]
pub struct Block(pub Vec<(u32, Exec)>);

impl Block {
    pub fn single(line: u32, statement: Exec) -> Self {
        Self(vec![(line, statement)])
    }

    /// Inlined, for the bodies of functions and loops.
    #[inline(always)]
    pub fn run_here(&self, frame: &Frame) -> PyResult<Flow> {
        for (line, statement) in &self.0 {
            vm::LINE.set(*line);
            let flow = statement(frame)?;
            vm::check_halt()?;
            if !matches!(flow, Flow::Next) {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    #[inline(never)]
    pub fn run(&self, frame: &Frame) -> PyResult<Flow> {
        self.run_here(frame)
    }
}
