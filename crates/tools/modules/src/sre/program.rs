//! A pattern's code, and what can be told of it before there is any text.

use std::cell::OnceCell;

use super::code::*;

/// For each of the first 256 characters, whether a match could begin with it.
pub type Openers = [bool; 256];

const ANYTHING: Openers = [true; 256];

/// How many operations we look ahead through, before supposing that anything could come.
const FURTHEST: u8 = 12;

pub struct Program {
    pub code: Vec<u32>,
    pub groups: usize,
    /// For each position in the code, once it has been asked about.
    openers: Vec<OnceCell<Box<Openers>>>,
}

impl Program {
    pub fn new(code: Vec<u32>, groups: usize) -> Self {
        Self { openers: vec![OnceCell::new(); code.len()], code, groups }
    }

    /// What could come first from position `i` of the code. For a test of a single
    /// character this is exact, and for anything else it may allow too much.
    #[inline]
    pub fn openers(&self, i: usize) -> &Openers {
        match self.openers[i].get() {
            Some(known) => known,
            None => self.look_ahead(i, FURTHEST),
        }
    }

    #[cold]
    fn look_ahead(&self, i: usize, reach: u8) -> &Openers {
        let code = &self.code;
        let from =
            |i| if reach == 0 { ANYTHING } else { *self.look_ahead(i, reach - 1) };
        let either = |a: Openers, b: Openers| std::array::from_fn(|c| a[c] | b[c]);
        let after = || i + 1 + code[i + 1] as usize;
        self.openers[i].get_or_init(|| {
            Box::new(match code[i] {
                _ if size_of_test(&code[i..]).is_some() => {
                    std::array::from_fn(|c| accepts(&code[i..], (c as u8).into()))
                }
                FAILURE => [false; 256],
                MARK | AT => from(i + 2),
                INFO | JUMP | ASSERT | ASSERT_NOT => from(after()),
                REPEAT_ONE | MIN_REPEAT_ONE | POSSESSIVE_REPEAT_ONE | REPEAT => {
                    let is_optional = code[i + 2] == 0;
                    if is_optional {
                        either(from(i + 4), from(after()))
                    } else {
                        from(i + 4)
                    }
                }
                BRANCH => self
                    .alternatives(i + 1)
                    .map(|at| from(at + 1))
                    .fold([false; 256], either),
                _ => ANYTHING,
            })
        })
    }

    /// Where each alternative of a branch lies, from this one on. Each starts with its length.
    #[inline]
    pub fn alternatives(&self, first: usize) -> impl Iterator<Item = usize> {
        let all =
            std::iter::successors(Some(first), |&at| Some(at + self.code[at] as usize));
        all.take_while(|&at| self.code[at] != FAILURE)
    }
}
