//! `time`: the clocks, and `sleep`.

use std::sync::LazyLock;
use std::time::{Duration, Instant, UNIX_EPOCH};

use crate::prelude::*;

/// WebAssembly has no clock but those that the page supplies.
const HAS_CLOCKS: bool = !cfg!(target_family = "wasm");

/// Seconds since 1970, or a NaN if there is no telling.
pub static WALL_CLOCK: Hook<fn() -> f64> = Hook::new(|| {
    let elapsed = HAS_CLOCKS.then(|| UNIX_EPOCH.elapsed().ok()).flatten();
    elapsed.map_or(f64::NAN, |elapsed| elapsed.as_secs_f64())
});

/// Seconds since any fixed moment, which never go down, or likewise a NaN.
pub static STEADY_CLOCK: Hook<fn() -> f64> = Hook::new(|| {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    if HAS_CLOCKS { START.elapsed().as_secs_f64() } else { f64::NAN }
});

/// Seconds that a processor has spent on this process.
fn processor_clock() -> f64 {
    #[cfg(unix)]
    {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: it only writes to `time`.
        if unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) }
            == 0
        {
            return time.tv_sec as f64 + time.tv_nsec as f64 / 1e9;
        }
    }
    f64::NAN
}

fn read(clock: fn() -> f64) -> PyResult<f64> {
    match clock() {
        seconds if seconds.is_nan() => unsupported!("this clock, on this machine"),
        seconds => Ok(seconds),
    }
}

fn nanoseconds(clock: fn() -> f64) -> PyResult {
    read(clock).map(|seconds| int((seconds * 1e9) as i64))
}

fn duration(obj: &PyObject) -> PyResult<f64> {
    let seconds = match downcast::<PyFloatObject>(obj) {
        Some(x) if x.value().is_nan() => {
            raise!(VALUE_ERROR, "Invalid value NaN (not a number)")
        }
        Some(x) => x.value(),
        None if has_index(obj) => clipped(obj)? as f64,
        None => raise!(
            TYPE_ERROR,
            "'{}' object cannot be interpreted as an integer or float",
            full_name(type_of(obj))?
        ),
    };
    if seconds.abs() * 1e9 >= i64::MAX as f64 {
        raise!(OVERFLOW_ERROR, "timestamp out of range for C PyTime_t");
    } else if seconds < 0.0 {
        raise!(VALUE_ERROR, "sleep length must be non-negative");
    }
    Ok(seconds)
}

/// Sleeps in short spells, so that Ctrl-C is noticed. In a page it can only watch the clock.
fn sleep(seconds: f64) -> PyResult {
    let end = read(STEADY_CLOCK.get())? + seconds;
    while let left = end - read(STEADY_CLOCK.get())?
        && left > 0.0
    {
        if HAS_CLOCKS {
            std::thread::sleep(Duration::from_secs_f64(left.min(0.02)));
        }
        host::safe_point()?;
    }
    Ok(none())
}

static FUNCTIONS: &[PyMethodDef] = functions! { "time":
    "time"() => read(WALL_CLOCK.get()).map(float),
    "time_ns"() => nanoseconds(WALL_CLOCK.get()),
    "monotonic"() => read(STEADY_CLOCK.get()).map(float),
    "monotonic_ns"() => nanoseconds(STEADY_CLOCK.get()),
    "perf_counter"() => read(STEADY_CLOCK.get()).map(float),
    "perf_counter_ns"() => nanoseconds(STEADY_CLOCK.get()),
    "process_time"() => read(processor_clock).map(float),
    "process_time_ns"() => nanoseconds(processor_clock),
    "sleep"(seconds) => sleep(duration(seconds)?),
};

pub(crate) fn module() -> Module {
    native_module("time", FUNCTIONS)
}
