//! `pyobj run` against `python3.14`, as whole processes.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use wait4::Wait4;

use crate::compare::{Timing, medians};

/// The two commands that run a Python file.
pub struct Runners<'a> {
    pub pyobj: &'a Path,
    pub python: &'a Path,
}

/// What happens to time and memory at ten times the size. The model's figure is first.
#[derive(Serialize)]
pub struct Growth {
    pub name: String,
    /// How many times longer the larger run takes, start-up apart.
    pub time_factor: [f64; 2],
    /// The growth in peak memory, for each item more.
    pub bytes_per_item: [f64; 2],
}

struct Run {
    output: String,
    nanoseconds: f64,
    peak_bytes: f64,
}

fn run(command: &mut Command) -> Result<Run> {
    let (start, mut output) = (Instant::now(), String::new());
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    child.stdout.take().context("no pipe")?.read_to_string(&mut output)?;
    let ended = child.wait4()?;
    let nanoseconds = start.elapsed().as_nanos() as f64;
    ensure!(ended.status.success(), "{command:?} failed");
    Ok(Run { output, nanoseconds, peak_bytes: ended.rusage.maxrss as f64 })
}

/// The programs in a folder of this crate whose names contain `only`.
fn programs_in(folder: &str, only: &str) -> Result<Vec<(String, PathBuf)>> {
    let mut programs = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        programs.push((stem.replace('_', " "), path));
    }
    programs.retain(|(name, _)| name.contains(only));
    programs.sort();
    Ok(programs)
}

impl Runners<'_> {
    /// Runs a program on each side, and insists that both print the same.
    fn both(&self, program: &Path) -> Result<[Run; 2]> {
        let model = run(Command::new(self.pyobj).arg("run").arg(program))?;
        let cpython = run(Command::new(self.python).arg(program))?;
        ensure!(
            model.output == cpython.output,
            "the two differ on {}",
            program.display()
        );
        Ok([model, cpython])
    }

    fn median(
        &self,
        rounds: usize,
        program: &Path,
        of: fn(Run) -> f64,
    ) -> Result<[f64; 2]> {
        medians(rounds, || Ok(self.both(program)?.map(of)))
    }

    fn time(&self, rounds: usize, (name, path): (String, PathBuf)) -> Result<Timing> {
        let [model_ns, cpython_ns] =
            self.median(rounds, &path, |run| run.nanoseconds)?;
        Ok(Timing { name, model_ns, cpython_ns })
    }

    /// Times one of the book's examples, if its row is wanted.
    pub fn time_example(&self, only: &str) -> Result<Option<Timing>> {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../../src/property/puzzle.py");
        let name = "a typical example".to_owned();
        name.contains(only).then(|| self.time(51, (name, path))).transpose()
    }

    /// Times the long programs of one folder.
    pub fn time_folder(&self, folder: &str, only: &str) -> Result<Vec<Timing>> {
        let programs = programs_in(folder, only)?;
        programs.into_iter().map(|program| self.time(3, program)).collect()
    }

    /// Runs each program with its `N` as zero, as written, and ten times larger.
    pub fn growth(&self, only: &str, scratch: &Path) -> Result<Vec<Growth>> {
        let measure = |(name, path): (String, PathBuf)| {
            let (source, copy) = (fs::read_to_string(path)?, scratch.join("sized.py"));
            let (first, rest) = source.split_once('\n').context("it is empty")?;
            let size: u32 =
                first.trim().trim_start_matches("N = ").replace('_', "").parse()?;
            let at = |size| -> Result<_> {
                fs::write(&copy, format!("N = {size}\n{rest}"))?;
                let time = self.median(5, &copy, |run| run.nanoseconds)?;
                Ok((time, self.median(1, &copy, |run| run.peak_bytes)?))
            };
            let (idle, small, large) = (at(0)?, at(size)?, at(size * 10)?);
            Ok(Growth {
                name,
                time_factor: [0, 1]
                    .map(|i| (large.0[i] - idle.0[i]) / (small.0[i] - idle.0[i])),
                bytes_per_item: [0, 1]
                    .map(|i| (large.1[i] - small.1[i]) / f64::from(size * 9)),
            })
        };
        programs_in("growth", only)?.into_iter().map(measure).collect()
    }
}
