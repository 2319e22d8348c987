//! What compiled code calls on as it runs.

mod annotations;
pub mod arguments;
pub mod block;
pub mod calls;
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
pub mod ordering;
mod os_error;
pub mod pins;
pub mod reclass;
pub mod report;
pub mod shutdown;
pub mod super_forms;
pub mod variables;
pub mod vm;

pub fn install() {
    frame::install();
    variables::install();
    namespaces::install();
    annotations::install();
    function::install();
    code::install();
    generator::install();
    exception::install();
    exception_types::install();
    exception_attributes::install();
    os_error::install();
    class_statement::install();
    ordering::install();
    reclass::install();
    super_forms::install();
}
