//! The stages' checks, which here run against the book's own functions.

mod attributes;
mod classes;
mod containers;
mod cycle_collector;
mod number_methods;
mod object_header;
mod property;
mod special_methods;
mod type_object;
