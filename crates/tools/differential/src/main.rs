//! The command that compares many generated programs.

use std::collections::BTreeMap;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{env, thread};

use anyhow::{Result, ensure};
use clap::Parser;
use differential::{
    ANY_KIND, Judge, Model, Oracle, Verdict, Way, be_the_model, is_rule, program,
    shrink,
};
use interpreter::Allocator;
use mimalloc::MiMalloc;

#[global_allocator]
static ALLOCATOR: Allocator<MiMalloc> = Allocator::new(MiMalloc);

/// Compare the model with CPython 3.14 on generated programs
///
/// Each runs on the model plainly, unspecialised and traced. Exits 1 if any prints something
/// else there, leaks, crashes or runs out of time.
#[derive(Parser)]
struct Args {
    /// How many programs to run
    #[arg(long, default_value_t = 1000)]
    count: u64,
    /// The first program's seed. The others follow on from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// What they are about: objects, flow, scopes, patterns, values, hot-loops or formats
    #[arg(long, default_value = ANY_KIND)]
    kind: String,
    /// How many of the faulty programs to cut down and print
    #[arg(long, default_value_t = 3)]
    show: u64,
    /// Look for leaks in one program out of this many
    #[arg(long, default_value = "1")]
    leaks_every: NonZeroU64,
    /// Trace the whole of one program out of this many, and only the last line of the rest
    #[arg(long, default_value = "50")]
    traced_every: NonZeroU64,
    /// How long either side may take over a program
    #[arg(long, default_value_t = 10)]
    seconds: u64,
    /// How many programs to run at once [default: one for each core]
    #[arg(long)]
    jobs: Option<NonZeroUsize>,
    /// Print the programs, which follow prelude.py, and run nothing
    #[arg(long)]
    print: bool,
    /// The real interpreter
    #[arg(long, default_value = "python3.14")]
    python: PathBuf,
    #[arg(long, hide = true)]
    be_the_model: bool,
}

/// What the jobs share.
#[derive(Default)]
struct Progress {
    started: AtomicU64,
    faults: AtomicU64,
    /// How many programs had each verdict, and the seed of one.
    tally: Mutex<BTreeMap<String, (u64, u64)>>,
}

fn work(args: &Args, progress: &Progress) -> Result<()> {
    let oracle = Oracle::start(&args.python, args.seconds)?;
    let model = Model::start(&env::current_exe()?, args.seconds)?;
    let mut judge = Judge { oracle, model };
    while let i = progress.started.fetch_add(1, Relaxed)
        && i < args.count
    {
        let seed = args.seed.wrapping_add(i);
        let first =
            if seed % args.leaks_every == 0 { Way::Audited } else { Way::Plain };
        let last =
            if seed % args.traced_every == 0 { Way::Traced } else { Way::BarelyTraced };
        let ways = [first, Way::Unspecialised, last];
        let program = program(&args.kind, seed);
        let heading = match judge.compare(&program, &ways)? {
            (_, Verdict::Agrees) => "Agree".into(),
            (_, Verdict::Unanswered) => "CPython did not finish".into(),
            (_, Verdict::Refused(what)) => what,
            (way, fault) => {
                if progress.faults.fetch_add(1, Relaxed) < args.show {
                    let (small, fault) = shrink(&mut judge, &program, way, fault)?;
                    println!("# Seed {seed}, {way:?}, cut down: {fault:?}\n{small}\n");
                } else {
                    println!("# Seed {seed}, {way:?}: {fault:?}");
                }
                "Disagree, leak or break down".into()
            }
        };
        let mut tally = progress.tally.lock().expect("no job has panicked");
        tally.entry(heading).or_insert((0, seed)).0 += 1;
    }
    Ok(())
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    if args.be_the_model {
        ALLOCATOR.limit(1 << 30);
        return be_the_model(args.seconds).map(|()| ExitCode::SUCCESS);
    }
    ensure!(is_rule(&args.kind), "no programs are about {}", args.kind);
    if args.print {
        (0..args.count)
            .for_each(|i| print!("{}", program(&args.kind, args.seed.wrapping_add(i))));
        return Ok(ExitCode::SUCCESS);
    }
    let jobs = args.jobs.map_or_else(thread::available_parallelism, Ok)?;
    let progress = Progress::default();
    thread::scope(|scope| {
        let jobs: Vec<_> =
            (0..jobs.get()).map(|_| scope.spawn(|| work(&args, &progress))).collect();
        jobs.into_iter().try_for_each(|job| job.join().expect("no job has panicked"))
    })?;
    for (heading, (count, seed)) in progress.tally.into_inner()? {
        println!("{count:>7}  {heading} (such as seed {seed})");
    }
    let is_clean = progress.faults.into_inner() == 0;
    Ok(if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
