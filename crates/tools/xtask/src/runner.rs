//! What the in-page runner needs from the build: each example's steps, and the listings
//! that those steps point to. Both are scripts, so that they load from a disk as well.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};
use course::items;
use interpreter::Ending;
use pages::{MODELLED, Page, Recording, files_under, slashed};
use serde_json::{Map, json};

use crate::listing;

/// Where the scripts go, from the root. mdBook copies them into the site.
pub const STEPS_FOLDER: &str = "src/vendor/steps";

/// The run of each program seen so far, as JSON. `None` if it needs real CPython.
static RUNS: Mutex<BTreeMap<String, Option<String>>> = Mutex::new(BTreeMap::new());

fn run_of(root: &Path, example: &Path) -> Option<String> {
    let recording = Recording::of(root, example);
    let program =
        recording.program().ok().filter(|_| recording.version() == MODELLED)?;
    let mut runs = RUNS.lock().expect("nothing panics with it held");
    let run = || {
        let (output, report) = interpreter::capture("<program>", &program, true);
        (report.ending != Ending::Unsupported)
            .then(|| json!({"output": output, "report": report}).to_string())
    };
    runs.entry(program.clone()).or_insert_with(run).clone()
}

/// What the page calls an example: its path from `src/`, less its extension.
pub fn name_of(example: &Path) -> String {
    slashed(&example.with_extension(""))
}

/// The name under which the page can run an example, unless it needs real CPython.
pub fn runnable_name(root: &Path, example: &Path) -> Option<String> {
    run_of(root, example).map(|_| name_of(example))
}

/// The same, for an example that is of no use unless the page can run it.
pub fn required_name(root: &Path, example: &Path) -> Result<String> {
    runnable_name(root, example)
        .with_context(|| format!("{} needs real CPython", slashed(example)))
}

/// The script that gives the page some data.
pub fn script(name: &str, json: &str) -> String {
    format!("receiveData({}, {json});\n", json!(name))
}

fn write_script(root: &Path, name: &str, json: &str) -> Result<()> {
    let path = root.join(STEPS_FOLDER).join(format!("{name}.js"));
    let script = script(name, json);
    if fs::read_to_string(&path).ok().as_ref() != Some(&script) {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, script)?;
    }
    Ok(())
}

/// Writes the steps of every example and the listings, and removes any other script.
pub fn provide(root: &Path) -> Result<()> {
    let listings = serde_json::to_string(&listings(root)?)?;
    let mut scripts = BTreeMap::from([("listings".to_owned(), listings)]);
    for example in files_under(&root.join("src"), ".py") {
        scripts.extend(run_of(root, &example).map(|run| (name_of(&example), run)));
    }
    let folder = root.join(STEPS_FOLDER);
    for old in files_under(&folder, ".js") {
        if !scripts.contains_key(&name_of(&old)) {
            fs::remove_file(folder.join(old))?;
        }
    }
    scripts.iter().try_for_each(|(name, json)| write_script(root, name, json))
}

/// For each function of the model: its lines, its C name, and its page.
pub fn listings(root: &Path) -> Result<Map<String, serde_json::Value>> {
    let pages = Page::all(root)?;
    let mut listed = Vec::new();
    for page in &pages {
        let directives = page
            .directives()
            .into_iter()
            .filter(|directive| directive.name == "listing");
        for (file, anchors) in
            directives.filter_map(|directive| listing::target(page, directive.argument))
        {
            listed
                .extend(anchors.into_iter().map(|anchor| (file.clone(), anchor, page)));
        }
    }
    let mut listings = Map::new();
    let rows = counterparts::counterparts();
    for row in rows.filter(|row| course::number_in_model(row.chapter).is_some()) {
        let file = format!("crates/{}/src/{}", row.chapter, row.file);
        let Ok(source) = fs::read_to_string(root.join(&file)) else { continue };
        let text: Vec<_> = source.lines().collect();
        let runs = items::find(&source, &[row.anchor])?.into_iter().flatten();
        // Another part of the book may show it again, but its own chapter explains it.
        let page = listed
            .iter()
            .filter(|(f, anchor, _)| *f == file && *anchor == row.anchor)
            .min_by_key(|(_, _, page)| page.folder() != Path::new(row.chapter));
        let page = page.map_or(format!("{}/index.html", row.chapter), |found| {
            slashed(&found.2.path.with_extension("html"))
        });
        let runs = runs.map(|run| (*run.start(), &text[run.start() - 1..*run.end()]));
        let listing = json!({
            "file": file,
            "page": page,
            "cName": row.c_name,
            "cFile": row.c_file,
            "runs": Vec::from_iter(runs),
        });
        // Where a later chapter wraps a function of the same name, the first does the work.
        listings.entry(row.anchor).or_insert(listing);
    }
    Ok(listings)
}
