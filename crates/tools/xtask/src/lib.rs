//! Builds, serves and checks the book.

pub mod bench;
pub mod counterpart_table;
pub mod cpython;
pub mod dist;
pub mod drift;
mod example;
mod expand;
mod figure;
mod include;
mod items;
mod lab;
mod links;
mod listing;
mod memory;
pub mod mermaid;
mod packages;
pub mod preprocessor;
mod quiz;
mod rows;
mod runner;
pub mod serve;
pub mod site;
mod slots;
mod tools;
mod twins;
mod versions;
pub mod wasm;
