//! The built-in functions, types and methods that the book does not teach.

pub mod builtins;
mod class_dict;
mod descriptors;
mod dict_views;
pub mod dicts;
pub mod format;
mod introspection;
mod iterators;
mod length_hint;
pub mod lists;
pub mod modules;
pub mod numbers;
mod percent;
pub mod range;
mod records;
mod reductions;
pub mod sizes;
pub mod slice;
mod slicing;
mod sort;
mod state;
mod string_case;
mod string_search;
mod strings;
mod templates;
mod unchanged;
mod union;
mod wrappers;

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
    records::install();
    slice::install();
    slicing::install();
    sizes::install();
    state::install();
    strings::install();
    templates::install();
    length_hint::install();
    percent::install();
    string_case::install();
    string_search::install();
    unchanged::install();
    union::install();
    wrappers::install();
}
