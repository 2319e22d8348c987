//! What compiled code calls on as it runs.

pub mod arguments;
pub mod class_statement;
mod code;
pub mod counts;
pub mod exception;
mod exception_attributes;
pub mod exception_types;
pub mod frame;
pub mod function;
pub mod generator;
pub mod namespaces;
pub mod operands;
mod ordering;
pub mod reclass;
pub mod report;
pub mod shutdown;
mod super_forms;
pub mod vm;

pub fn install() {
    frame::install();
    function::install();
    code::install();
    generator::install();
    exception::install();
    exception_types::install();
    exception_attributes::install();
    class_statement::install();
    ordering::install();
    reclass::install();
    super_forms::install();
}
