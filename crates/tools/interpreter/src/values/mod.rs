//! The built-in functions, types and methods that the book does not teach.

pub mod builtins;
mod class_dict;
mod descriptors;
mod dict_views;
pub mod dicts;
pub mod format;
mod introspection;
mod iterators;
mod lists;
pub mod modules;
pub mod numbers;
mod range;
mod reductions;
pub mod sizes;
pub mod slice;
mod slicing;
mod sort;
mod strings;
mod templates;

pub fn install() {
    class_dict::install();
    descriptors::install();
    dict_views::install();
    dicts::install();
    format::install();
    introspection::install();
    iterators::install();
    lists::install();
    modules::install();
    numbers::install();
    range::install();
    slice::install();
    slicing::install();
    sizes::install();
    strings::install();
    templates::install();
}
