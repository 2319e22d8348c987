//! The exception classes, and the text that reports one.

pub mod attributes;
pub mod os_error;
pub mod raising;
pub mod report;
pub mod types;

pub(crate) fn install() {
    raising::install();
    types::install();
    attributes::install();
    os_error::install();
}
