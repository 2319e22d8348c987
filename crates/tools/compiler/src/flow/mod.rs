//! A scope's steps as a graph of blocks, and the passes that make code of it.
//!
//! CPython borrows a variable only within one block, so where the blocks end shows in
//! reference counts. That is why the graph has the shape of CPython's, down to steps that
//! do nothing.

mod assemble;
mod borrow;
mod constants;
mod graph;
mod jumps;
mod lines;
mod step;
mod swaps;
mod unbound;

pub use self::assemble::Operands;
use self::graph::Graph;
pub use self::step::{Label, Note, Op, Step};
use crate::fold::Folder;
use crate::{Code, verify};

/// Fills in the instructions of `code`, and all that goes with them.
pub fn finish(
    code: &mut Code,
    steps: Vec<Step>,
    folder: &mut Folder,
    operands: Operands,
) {
    let mut graph = Graph::new(steps);
    graph.find_handlers();
    graph.copy_short_exits();
    graph.remove_unreachable();
    graph.spread_lines();
    graph.blocks.iter_mut().for_each(|block| constants::decide_tests(block, folder));
    for id in graph.order.clone() {
        constants::fold(&mut graph.blocks[id], folder);
        graph.thread_jump(id);
        swaps::simplify(&mut graph.blocks[id].steps);
    }
    graph.remove_unused_values();
    graph.remove_unreachable();
    graph.remove_idle_steps();
    let locals = code.variables.iter().filter(|variable| variable.is_local).count();
    graph.check_unbound_loads(operands.parameters, locals);
    graph.pair_steps();
    graph.move_handlers_to_end();
    graph.spread_lines();
    graph.measure_stack();
    graph.remove_protection();
    graph.borrow(&operands.cells);
    assemble::assemble(&graph, code, operands);
    (code.stack_size, code.depths) = verify::measure_stack(code);
}
