//! What to tell a reader whose program needs more than the model has.

use std::path::Path;

const NEXT: &str = "Run the program on CPython, where `pyobj inspect --file` can show you its objects.\n";

pub const NO_PACKAGES: &str = "Installed packages are not available here. On CPython, `pyobj inspect` works with any of them.\n";

/// The other imports that would be refused too, so that they need not be found one by one,
/// and then what to do. `line` is where the program stopped.
pub fn after_refusal(
    imports: &[(u32, String)],
    line: u32,
    folder: Option<&Path>,
) -> String {
    let is_beside = |name: &str| {
        folder.is_some_and(|here| {
            here.join(name).is_dir() || here.join(name).with_extension("py").is_file()
        })
    };
    let mut missing = Vec::<(&str, u32)>::new();
    for (at, name) in imports {
        let top = name.split('.').next().unwrap_or(name);
        let is_there = top == "__main__" || modules::has(top) || is_beside(top);
        if !is_there && missing.iter().all(|(known, _)| *known != top) {
            missing.push((top, *at));
        }
    }
    if matches!(missing[..], []) || matches!(missing[..], [(_, only)] if only == line) {
        return NEXT.into();
    }
    let listed =
        Vec::from_iter(missing.iter().map(|(name, at)| format!("{name} (line {at})")));
    format!(
        "Of the modules that it imports, the model lacks {}.\n{NEXT}",
        listed.join(", ")
    )
}
