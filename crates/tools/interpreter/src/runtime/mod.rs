//! What compiled code calls on as it runs.

pub mod arguments;
pub mod class_statement;
pub mod exception;
pub mod exception_types;
pub mod frame;
pub mod function;
pub mod generator;
pub mod reclass;
pub mod report;
pub mod stack;
pub mod vm;

pub fn install() {
    frame::install();
    function::install();
    generator::install();
    exception::install();
    exception_types::install();
    class_statement::install();
    reclass::install();
}
