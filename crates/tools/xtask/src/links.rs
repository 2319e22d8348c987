//! Following each internal link through the built site.

use std::fs;
use std::path::Path;

use pages::{Page, Problem};

/// A problem for each link of `page` that leads to no file, or to no heading in it.
pub fn broken(site: &Path, page: &Page) -> Vec<Problem> {
    let internal =
        page.links().into_iter().filter(|(_, target)| !target.contains("://"));
    let broken = internal.filter(|(_, target)| !leads_somewhere(site, page, target));
    broken
        .map(|(offset, target)| {
            page.problem(offset, format!("broken link to `{target}`"))
        })
        .collect()
}

fn leads_somewhere(site: &Path, page: &Page, target: &str) -> bool {
    let (file, fragment) = target.split_once('#').unwrap_or((target, ""));
    let mut path = site.join(if file.is_empty() {
        page.path.clone()
    } else {
        page.folder().join(file)
    });
    if path.extension().is_some_and(|extension| extension == "md") {
        path.set_extension("html");
    }
    let has_heading = |html: String| html.contains(&format!(" id=\"{fragment}\""));
    path.is_file()
        && (fragment.is_empty() || fs::read_to_string(&path).is_ok_and(has_heading))
}
