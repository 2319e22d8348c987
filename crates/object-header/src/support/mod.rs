//! What the chapter needs and does not teach.

mod hook;
mod live;
mod thread;
pub(crate) mod toy_list;
mod trace;
mod views;

pub use self::{hook::*, live::*, thread::*, trace::*, views::*};
