//! The fragments in the README and in each page that has templates, run by skeptic.

include!(concat!(env!("OUT_DIR"), "/skeptic-tests.rs"));
