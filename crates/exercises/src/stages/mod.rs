//! The stages' checks, gathered so that rustfmt and clippy see them.

mod attributes;
mod classes;
mod containers;
mod cycle_collector;
mod frames;
mod number_methods;
mod object_header;
mod property;
mod special_methods;
mod specialisation;
mod type_object;
mod weak_references;
