//! What the chapter needs and does not teach.

mod bound;
mod hook;
mod live;
mod thread;
pub(crate) mod toy_list;
mod trace;
mod views;

pub use self::{bound::*, hook::*, live::*, thread::*, trace::*, views::*};
