//! What the tests share.

use compiler::{Constant, Folding, Mode, Operator, Options};

/// Options that fold sums and products of integers, and show constants as Rust does.
pub fn options(marked: bool) -> Options {
    let fold = |folding: Folding| match folding {
        Folding::Binary(Operator::Add, Constant::Int(a), Constant::Int(b)) => {
            Some(Constant::Int(a + b))
        }
        Folding::Binary(Operator::Multiply, Constant::Int(a), Constant::Int(b)) => {
            Some(Constant::Int(a * b))
        }
        Folding::Binary(Operator::Remainder, Constant::Str(_), value) => {
            Some(Constant::Str(format!("{value:?}")))
        }
        _ => None,
    };
    Options { mode: Mode::Exec, marked, future_annotations: false, fold }
}
