//! Serving the book on a learner's model: their code runs each example, and the step view
//! shows their lines. `cargo study serve` keeps the folder that this reads up to date.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pages::{files_under, slashed};
use serde_json::{Map, Value};

use crate::{native, runner};

/// The program that runs Python on the model.
pub fn executable(model: &Path) -> PathBuf {
    model.join("runner").with_extension(std::env::consts::EXE_EXTENSION)
}

/// The name of the data that an address asks for, if it is for the step view.
pub fn wanted_by(url: &str) -> Option<String> {
    let file = url.split('?').next()?.strip_prefix("/vendor/steps/")?;
    file.strip_suffix(".js").map(String::from)
}

/// That data as a script, in place of the one that was built from the book's own model.
pub fn script(
    root: &Path,
    model: &Path,
    runs: &native::Runner,
    name: &str,
) -> Result<String> {
    let data = if name == "listings" {
        listings(root, model)?.into()
    } else {
        let examples = files_under(&root.join("src"), ".py");
        let example =
            examples.iter().find(|path| slashed(path) == format!("{name}.py"));
        let example = example.context("there is no such example")?;
        runs.record(fs::read_to_string(root.join("src").join(example))?)?
    };
    Ok(runner::script(name, &data.to_string()))
}

/// The book's listings, with the file and lines of each function that the learner wrote.
fn listings(root: &Path, model: &Path) -> Result<Map<String, Value>> {
    let mut listings = runner::listings(root)?;
    let own = fs::read_to_string(model.join("listings.json"))?;
    for (anchor, mut listing) in serde_json::from_str::<Map<String, Value>>(&own)? {
        for field in ["cName", "cFile"] {
            listing[field] =
                listings.get(&anchor).map_or(Value::Null, |old| old[field].clone());
        }
        listing["isLearners"] = true.into();
        listings.insert(anchor, listing);
    }
    Ok(listings)
}
