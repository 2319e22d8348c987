//! The structs and specimens of each chapter.

mod attributes;
mod classes;
mod containers;
mod cycle_collector;
pub(crate) mod extension_types;
mod frames;
mod free_threading;
mod number_methods;
mod object_header;
mod property;
mod type_object;
mod weak_references;

use crate::{Specimen, Struct};

/// What one chapter describes.
struct Chapter {
    structs: Vec<Struct>,
    specimens: Vec<Specimen>,
}

fn chapters() -> impl Iterator<Item = Chapter> {
    [
        object_header::chapter(),
        type_object::chapter(),
        number_methods::chapter(),
        containers::chapter(),
        classes::chapter(),
        attributes::chapter(),
        property::chapter(),
        cycle_collector::chapter(),
        frames::chapter(),
        weak_references::chapter(),
        free_threading::chapter(),
        extension_types::chapter(),
    ]
    .into_iter()
}

/// Every described struct.
pub fn structs() -> Vec<Struct> {
    chapters().flat_map(|chapter| chapter.structs).collect()
}

/// Every object that can be drawn.
pub fn specimens() -> Vec<Specimen> {
    chapters().flat_map(|chapter| chapter.specimens).collect()
}
