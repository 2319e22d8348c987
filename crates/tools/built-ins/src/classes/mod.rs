//! What a program can do to a class that the chapters leave out.

pub mod ordering;
pub mod pins;
pub mod reclass;
pub mod super_forms;

pub(crate) fn install() {
    ordering::install();
    reclass::install();
    super_forms::install();
}
