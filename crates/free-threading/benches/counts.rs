//! What it costs to take a reference and drop it, with each kind of count.
//!
//! `cargo bench --package free-threading` prints the rows of the chapter's two tables.
//! The last column needs two cores that have little else to do, and says `busy` otherwise.

use std::hint::{black_box, spin_loop};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::scope;
use std::time::{Duration, Instant};

use free_threading::{AtomicCount, PlainCount, Ref, attach, in_helper};

const TURNS: u32 = 100_000;
const SAMPLES: usize = 101;
const ATTEMPTS: usize = 2000;

/// Nanoseconds for one turn.
fn time(turn: impl Fn()) -> f64 {
    let start = Instant::now();
    (0..TURNS).for_each(|_| turn());
    start.elapsed().as_secs_f64() * 1e9 / f64::from(TURNS)
}

/// The mean of `sample` in this thread and another, if they start at the same moment.
/// Two threads that take turns on one core would show no contention.
fn together(sample: impl Fn() -> f64 + Sync) -> Option<f64> {
    let ready = AtomicUsize::new(0);
    let run = || {
        ready.fetch_add(1, Relaxed);
        while ready.load(Relaxed) < 2 {
            spin_loop();
        }
        (Instant::now(), sample())
    };
    scope(|scope| {
        let helper = scope.spawn(run);
        let ((we_began, ours), (they_began, theirs)) = (run(), helper.join().unwrap());
        let apart = we_began.max(they_began) - we_began.min(they_began);
        (apart < Duration::from_micros(5)).then_some((ours + theirs) / 2.0)
    })
}

fn median(sample: impl Fn() -> Option<f64>) -> String {
    let mut samples: Vec<_> =
        (0..ATTEMPTS).filter_map(|_| sample()).take(SAMPLES).collect();
    if samples.len() < SAMPLES {
        return "busy".into();
    }
    samples.sort_by(f64::total_cmp);
    format!("{:.1}", samples[SAMPLES / 2])
}

fn row(name: &str, sample: impl Fn() -> f64 + Sync) {
    let alone = median(|| Some(sample()));
    println!("| {name} | {alone} | {} |", median(|| together(&sample)));
}

fn main() {
    println!("| Count | One thread, ns | Two threads, ns |");
    let plain = PlainCount::default();
    let up_and_down = || {
        black_box(&plain).incref();
        let plain = black_box(&plain);
        plain.0.store(plain.get() - 1, Relaxed);
    };
    println!("| Plain | {} | wrong |", median(|| Some(time(up_and_down))));

    let atomic = AtomicCount::default();
    row("Atomic", || {
        time(|| {
            black_box(&atomic).incref();
            black_box(black_box(&atomic).decref());
        })
    });

    let cloning = |obj: &Ref<()>| time(|| drop(black_box(obj.clone())));
    row("Each thread's own object", || cloning(&Ref::new(())));
    let theirs = in_helper(|| Ref::new(()));
    row("One object, owned by neither", || cloning(&theirs));
    let immortal = Ref::immortal(());
    row("One immortal object", || cloning(&immortal));
    let deferred = Ref::deferred(());
    row("One deferred object, on the stack", || {
        attach(|attached| time(|| drop(black_box(deferred.on_stack(attached)))))
    });
}
