//! The crates against the C API, one operation at a time.

use std::time::Duration;

use anyhow::{Result, anyhow};
use specialisation::{CHAPTER, PyErr, specialise};

use crate::compare::{Timing, medians};
use crate::cpython::CPython;
use crate::model::{self, HEADLINE, Timer};

const ROUNDS: usize = 31;

/// A sample repeats its operation until CPython would need at least this long.
const SAMPLE: Duration = Duration::from_millis(4);

/// Times the operations whose names contain `only`: all by the chapters' plain dispatch, and
/// then the first few specialised.
pub fn time(cpython: &mut CPython, only: &str) -> Result<[Vec<Timing>; 2]> {
    // Not `run`, which keeps a list of live objects as only a debug CPython does.
    CHAPTER.enter(|| {
        let operations = model::operations().map_err(failed)?;
        let mut time_all = |rows: &[(&str, Timer)], specialised| -> Result<_> {
            specialise(specialised);
            let chosen = rows.iter().filter(|(name, _)| name.contains(only));
            chosen.map(|(name, timer)| time_one(cpython, name, timer)).collect()
        };
        Ok([time_all(&operations, false)?, time_all(&operations[..HEADLINE], true)?])
    })
}

fn time_one(cpython: &mut CPython, name: &str, timer: &Timer) -> Result<Timing> {
    let mut count = 1;
    while cpython.time(name, count)?.min(cpython.time(name, count)?) < SAMPLE {
        count *= 2;
    }
    let [model_ns, cpython_ns] = medians(ROUNDS, || {
        let pair = [timer(count).map_err(failed)?, cpython.time(name, count)?];
        Ok(pair.map(|elapsed| elapsed.as_nanos() as f64 / f64::from(count)))
    })?;
    Ok(Timing { name: name.into(), model_ns, cpython_ns })
}

fn failed(error: PyErr) -> anyhow::Error {
    anyhow!("the model raised {error}")
}
