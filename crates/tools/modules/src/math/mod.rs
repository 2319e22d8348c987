//! `math`.

mod floats;
mod gamma;
mod integers;
mod sums;

use std::f64::consts::{E, PI, TAU};

use crate::prelude::*;

pub fn module() -> Module {
    let new = native_module("math", floats::FUNCTIONS)?;
    for rows in [floats::OTHERS, integers::FUNCTIONS, integers::OTHERS, sums::FUNCTIONS]
    {
        new.add_functions(rows)?;
    }
    for (name, value) in
        [("pi", PI), ("e", E), ("tau", TAU), ("inf", f64::INFINITY), ("nan", f64::NAN)]
    {
        new.add(name, float(value))?;
    }
    Ok(new)
}
