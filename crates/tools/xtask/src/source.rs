//! `#source`: where the reader of this copy of the book can get its code.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result};
use pages::Page;
use regex::Regex;

use crate::tools::stdout_of;
use crate::{archive, vendor};

/// The name of the archive, and of the one folder in it.
const NAME: &str = "python-objects-source";

/// The archive lists its own files here, so that it can be packed again without git.
const LIST: &str = ".source-files";

/// Gives the repository's address, or is empty if the site should name none.
const ADDRESS_VARIABLE: &str = "BOOK_REPOSITORY";

/// Puts an archive of the tracked files, as they now are, among the generated ones.
pub fn provide(root: &Path) -> Result<()> {
    let list = git(root, &["ls-files", "-z"])
        .map(|paths| paths.replace('\0', "\n"))
        .or_else(|_| fs::read_to_string(root.join(LIST)))
        .context(
            "the site includes its code, and git could not say which files that is",
        )?;
    // During a merge, git lists a file once for each side.
    let paths: BTreeSet<_> = list.lines().collect();
    let paths =
        paths.into_iter().filter(|path| *path != LIST && root.join(path).is_file());
    let files = paths.map(|path| Ok((path.into(), fs::read(root.join(path))?)));
    let files = files.chain([Ok((LIST.into(), list.clone().into()))]);
    vendor::write(root, &format!("{NAME}.zip"), &archive::of(NAME, files)?)
}

/// A sentence that names each way to the code that the build knows of.
pub fn whereabouts(root: &Path, page: &Page) -> String {
    let file = format!("{NAME}.zip");
    let link = format!("[{file}]({}{}/{file})", page.way_up(), vendor::FOLDER);
    match (vendor::folder(root).join(file).is_file(), repository(root)) {
        (true, Some(address)) => {
            format!(
                "To get the code, download and unpack {link}, or clone <{address}>."
            )
        }
        (true, None) => format!("To get the code, download and unpack {link}."),
        (false, Some(address)) => format!("To get the code, clone <{address}>."),
        (false, None) => {
            "The code is in the folder where these pages were built.".into()
        }
    }
}

fn repository(root: &Path) -> Option<String> {
    let remote = || git(root, &["remote", "get-url", "origin"]).ok();
    web_address(env::var(ADDRESS_VARIABLE).ok().or_else(remote)?.trim())
}

/// Asks git about `root` itself, and never about a repository that it happens to lie in.
fn git(root: &Path, arguments: &[&str]) -> Result<String> {
    stdout_of(
        Command::new("git").arg("--git-dir=.git").args(arguments).current_dir(root),
    )
}

/// A remote as a reader could open it, without any name or password. A folder has no such
/// address.
fn web_address(remote: &str) -> Option<String> {
    static FORMS: LazyLock<Regex> = LazyLock::new(|| {
        let web = r"(?<scheme>https?)://(?:[^/]*@)?(?<host>[\w.:-]+)/";
        let ssh = r"(?:ssh://)?git@(?<ssh>[\w-]+\.[\w.-]+)(?::\d+/|[:/])";
        let pattern = format!(r"^(?:{web}|{ssh})(?<path>[\w./~%-]+?)(?:\.git)?/?$");
        Regex::new(&pattern).expect("the pattern is valid")
    });
    let parts = FORMS.captures(remote)?;
    let scheme = parts.name("scheme").map_or("https", |scheme| scheme.as_str());
    let host = parts.name("host").or(parts.name("ssh"))?.as_str();
    Some(format!("{scheme}://{host}/{}", &parts["path"]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remote_becomes_a_web_address_with_no_password() {
        for remote in [
            "https://example.org/ada/book",
            "https://ada:p@ss@example.org/ada/book.git",
            "git@example.org:ada/book.git",
            "ssh://git@example.org:22/ada/book.git",
        ] {
            assert_eq!(web_address(remote).unwrap(), "https://example.org/ada/book");
        }
    }

    #[test]
    fn what_a_reader_could_not_open_has_no_address() {
        for remote in [
            "",
            "/home/ada/book",
            "file:///home/ada/book",
            "git@alias:ada/book",
            "https://example.org/book?token=1",
            "https://example.org/a> <b",
        ] {
            assert_eq!(web_address(remote), None, "{remote}");
        }
    }
}
