//! What the chapter needs and does not teach, and short cuts that need no cache.

mod boxing;
mod caches;
mod facts;
mod numbers;
mod shared_routes;
mod switch;

pub use self::{boxing::*, facts::*, numbers::*};
pub use self::{shared_routes::*, switch::*};
