//! The figures, as JSON or as tables in Markdown.

use std::fmt;

use serde::Serialize;

use crate::compare::{Timing, geometric_mean};
use crate::model::HEADLINE;
use crate::programs::Growth;

#[derive(Serialize)]
pub struct Report {
    /// By the chapters' plain dispatch.
    operations: Vec<Timing>,
    /// Of the ratios of the first of those, if all were timed.
    geometric_mean: Option<f64>,
    /// The first operations again, by their short cuts.
    specialised: Vec<Timing>,
    /// One of the book's examples.
    example: Option<Timing>,
    programs: Vec<Timing>,
    /// The programs that the interpreter was not tuned on.
    unseen: Vec<Timing>,
    growth: Vec<Growth>,
}

impl Report {
    pub fn new(
        [operations, specialised]: [Vec<Timing>; 2],
        example: Option<Timing>,
        programs: Vec<Timing>,
        unseen: Vec<Timing>,
        growth: Vec<Growth>,
        whole: bool,
    ) -> Self {
        let geometric_mean = whole.then(|| geometric_mean(&operations[..HEADLINE]));
        Self {
            operations,
            geometric_mean,
            specialised,
            example,
            programs,
            unseen,
            growth,
        }
    }

    pub fn is_empty(&self) -> bool {
        let timed = [&self.operations, &self.programs, &self.unseen];
        timed.iter().all(|rows| rows.is_empty())
            && self.example.is_none()
            && self.growth.is_empty()
    }
}

fn table<const N: usize>(
    f: &mut fmt::Formatter,
    title: &str,
    headings: [&str; N],
    rows: impl ExactSizeIterator<Item = (String, [String; N])>,
) -> fmt::Result {
    if rows.len() == 0 {
        return Ok(());
    }
    let top = [
        (title.into(), headings.map(String::from)),
        ("---".into(), [(); N].map(|()| "---:".into())),
    ];
    for (name, cells) in top.into_iter().chain(rows) {
        writeln!(
            f,
            "| {name:30} | {} |",
            cells.map(|cell| format!("{cell:>14}")).join(" | ")
        )?;
    }
    writeln!(f)
}

fn timings(
    f: &mut fmt::Formatter,
    title: &str,
    unit: (&str, f64),
    rows: &[Timing],
) -> fmt::Result {
    let row = |timing: &Timing| {
        let [model, cpython] = [timing.model_ns, timing.cpython_ns]
            .map(|ns| format!("{:.1}", ns / unit.1));
        (timing.name.clone(), [model, cpython, format!("{:.2}", timing.ratio())])
    };
    let [model, cpython] =
        ["Model", "CPython"].map(|side| format!("{side}, {}", unit.0));
    table(f, title, [&model, &cpython, "Times as fast"], rows.iter().map(row))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        timings(f, "Operation, plain dispatch", ("ns", 1.0), &self.operations)?;
        if let Some(mean) = self.geometric_mean {
            writeln!(
                f,
                "Geometric mean of the first {HEADLINE}: {mean:.2} times as fast.\n"
            )?;
        }
        for (title, unit, rows) in [
            ("Operation, specialised", ("ns", 1.0), &self.specialised),
            ("Whole program", ("ms", 1e6), &self.programs),
            ("Unseen program", ("ms", 1e6), &self.unseen),
        ] {
            timings(f, title, unit, rows)?;
            if rows.len() > 1 {
                let mean = geometric_mean(rows);
                writeln!(f, "Geometric mean: {mean:.2} times as fast.\n")?;
            }
        }
        timings(f, "Short program", ("ms", 1e6), self.example.as_slice())?;
        let row = |growth: &Growth| {
            let [a, b] = growth.time_factor.map(|factor| format!("×{factor:.1}"));
            let [c, d] = growth.bytes_per_item.map(|bytes| format!("{bytes:.0}"));
            (growth.name.clone(), [a, b, c, d])
        };
        let headings =
            ["Model, time", "CPython, time", "Model, bytes", "CPython, bytes"];
        table(f, "Ten times as many", headings, self.growth.iter().map(row))
    }
}
