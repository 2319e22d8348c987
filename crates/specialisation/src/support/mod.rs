//! What the chapter needs and does not teach, and short cuts that need no cache.

mod boxing;
mod caches;
mod facts;
mod items;
mod numbers;
mod shared_routes;
mod switch;

pub use self::{boxing::*, facts::*, items::*, numbers::*};
pub use self::{shared_routes::*, switch::*};
