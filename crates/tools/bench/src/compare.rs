//! Taking turns, so that whatever else the machine is doing falls on both sides alike.

use anyhow::Result;
use serde::Serialize;

/// The median time that each side took over one thing.
#[derive(Serialize)]
pub struct Timing {
    pub name: String,
    pub model_ns: f64,
    pub cpython_ns: f64,
}

impl Timing {
    /// How many times as fast as CPython the model is.
    pub fn ratio(&self) -> f64 {
        self.cpython_ns / self.model_ns
    }
}

/// Calls `sample` for the model's figure and CPython's, `rounds` times over.
pub fn medians(
    rounds: usize,
    mut sample: impl FnMut() -> Result<[f64; 2]>,
) -> Result<[f64; 2]> {
    let samples = (0..rounds).map(|_| sample()).collect::<Result<Vec<_>>>()?;
    Ok([0, 1].map(|side| {
        let mut figures: Vec<_> = samples.iter().map(|pair| pair[side]).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    }))
}

pub fn geometric_mean(timings: &[Timing]) -> f64 {
    let logarithms = timings.iter().map(|timing| timing.ratio().ln());
    (logarithms.sum::<f64>() / timings.len() as f64).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_its_own_median() {
        let mut samples = [[1.0, 30.0], [900.0, 10.0], [2.0, 20.0]].into_iter();
        assert_eq!(medians(3, || Ok(samples.next().unwrap())).unwrap(), [2.0, 20.0]);
    }

    #[test]
    fn twice_as_fast_and_half_as_fast_cancel_out() {
        let timing = |cpython_ns| Timing { name: "".into(), model_ns: 4.0, cpython_ns };
        assert!((geometric_mean(&[timing(8.0), timing(2.0)]) - 1.0).abs() < 1e-12);
    }
}
