//! The warm-ups, which teach the Rust that the stages need. Each is laid out as an exercise.
