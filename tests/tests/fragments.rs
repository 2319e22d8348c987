//! The short fragments in the README and the Rust primer, run by skeptic.

include!(concat!(env!("OUT_DIR"), "/skeptic-tests.rs"));
