//! The command that compares many generated programs.

use std::collections::BTreeMap;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use differential::{Oracle, Verdict, compare, program, shrink};

/// Compare the model with CPython 3.14 on generated programs
///
/// Exits 1 if any program prints something else on the model, or leaks.
#[derive(Parser)]
struct Args {
    /// How many programs to run
    #[arg(long, default_value_t = 1000)]
    count: u64,
    /// The first program's seed. The others follow on from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many of the faulty programs to cut down and print
    #[arg(long, default_value_t = 3)]
    show: usize,
    /// Look for leaks in one program out of this many
    #[arg(long, default_value = "1")]
    leaks_every: NonZeroU64,
    /// Print the programs whole, and run nothing
    #[arg(long)]
    print: bool,
    /// The real interpreter
    #[arg(long, default_value = "python3.14")]
    python: PathBuf,
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    let seeds = (0..args.count).map(|i| args.seed.wrapping_add(i));
    if args.print {
        seeds.for_each(|seed| print!("{}", program(seed)));
        return Ok(ExitCode::SUCCESS);
    }
    let mut oracle = Oracle::start(&args.python)?;
    let (mut tally, mut faults) = (BTreeMap::<String, u64>::new(), 0);
    for seed in seeds {
        let program = program(seed);
        let heading =
            match compare(&program, &mut oracle, seed % args.leaks_every == 0)? {
                Verdict::Agrees => "Agree".into(),
                Verdict::Unanswered => "CPython did not finish".into(),
                Verdict::Refused(what) => what,
                fault => {
                    println!("# Seed {seed}: {fault:?}");
                    faults += 1;
                    if faults <= args.show {
                        println!("{}\n", shrink(&program, &fault, &mut oracle)?);
                    }
                    "Disagree or leak".into()
                }
            };
        *tally.entry(heading).or_default() += 1;
    }
    tally.iter().for_each(|(heading, count)| println!("{count:>7}  {heading}"));
    Ok(if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
