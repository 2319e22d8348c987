//! What compiled code calls on as it runs.

mod annotations;
pub mod arguments;
pub mod block;
pub mod builtins;
pub mod calls;
pub mod class_statement;
mod code;
pub mod counts;
pub mod exception;
pub mod frame;
pub mod function;
mod gc;
pub mod generator;
pub mod namespaces;
pub mod operands;
pub mod shutdown;
mod sys;
pub mod variables;

pub use built_ins::classes::pins;
pub use built_ins::exceptions::report;
pub use built_ins::host as vm;

pub fn install() {
    builtins::install();
    exception::install();
    frame::install();
    variables::install();
    namespaces::install();
    annotations::install();
    function::install();
    code::install();
    generator::install();
    class_statement::install();
}
