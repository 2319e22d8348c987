//! Serving the book on loopback, and rebuilding it when a file changes.

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{env, fs, thread};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response, Server};

use crate::{learner, native, rustdoc, site, vendor, wasm};

const POLL: Duration = Duration::from_millis(150);
const WATCHED: [&str; 5] = ["book.toml", "crates", "src", "tests/cpython", "theme"];

/// Added to each page as it is served, to reload it after a rebuild.
const RELOAD: &str = include_str!("reload.js");

/// Serves until interrupted. While the site has no module to run programs in the page, the
/// server runs them, for up to `time_limit` each. Given a learner's `model`, it always does.
pub fn serve(
    root: &Path,
    port: u16,
    time_limit: Duration,
    model: Option<PathBuf>,
) -> Result<()> {
    let executable = model.as_deref().map(learner::executable);
    let runner =
        native::Runner::new(executable.map_or_else(env::current_exe, Ok)?, time_limit);
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot listen on port {port}: {error}. Choose another with --port.")
    })?;
    // A learner's copy has a folder of its own, since the book may be being served too.
    let site = model.as_deref().unwrap_or(root).join("book");
    println!("Building the book...");
    let mut built_from = sources(root);
    site::build_to_serve(root, &site)?;
    println!("Read it at http://{}/ (Ctrl-C stops the server)", server.server_addr());
    // The module is slow to build, so it arrives later, as a change to the sources.
    if model.is_none() {
        let folder = root.to_owned();
        thread::spawn(move || {
            wasm::provide(&folder).inspect_err(|error| eprintln!("error: {error:#}"))
        });
    }
    // So is the crates' documentation. Whoever asks for it early waits for it.
    let folder = root.to_owned();
    let documentation = Arc::new(LazyLock::new(move || {
        rustdoc::make(&folder).inspect_err(|error| eprintln!("error: {error:#}"))
    }));
    let early = documentation.clone();
    thread::spawn(move || early.is_ok());
    let (mut built_at, mut checked) = (SystemTime::now(), Instant::now());
    // One thread does both jobs, so nobody is served a half-built site.
    loop {
        let runs_programs = || model.is_some() || !has_module(&site);
        match server.recv_timeout(POLL)? {
            Some(request) if request.url() == native::ADDRESS && runs_programs() => {
                runner.answer(request);
            }
            Some(request)
                if let Some(model) = model.clone()
                    && let Some(name) = learner::wanted_by(request.url()) =>
            {
                let (root, runner) = (root.to_owned(), runner.clone());
                thread::spawn(move || {
                    request.respond(as_script(learner::script(
                        &root, &model, &runner, &name,
                    )))
                });
            }
            Some(request) if let Some(url) = within_rustdoc(request.url()) => {
                let documentation = documentation.clone();
                thread::spawn(move || {
                    request.respond(from_rustdoc(&documentation, &url))
                });
            }
            Some(request) => {
                let response = respond(&site, &request, built_at, runs_programs());
                thread::spawn(move || request.respond(response));
            }
            None => {}
        }
        if checked.elapsed() < POLL {
            continue;
        }
        let now = sources(root);
        if now != built_from {
            built_from = now;
            match site::build_to_serve(root, &site) {
                Ok(()) => println!("Rebuilt."),
                Err(error) => eprintln!("error: {error:#}"),
            }
            built_at = SystemTime::now();
        }
        checked = Instant::now();
    }
}

/// The rest of an address, if it leads into the crates' documentation.
fn within_rustdoc(url: &str) -> Option<String> {
    let rest = url.strip_prefix('/')?.strip_prefix(rustdoc::FOLDER)?;
    rest.starts_with('/').then(|| rest.into())
}

fn from_rustdoc(folder: &Result<PathBuf>, url: &str) -> tiny_http::ResponseBox {
    let refuse = |status: u16, why: String| {
        Response::from_string(why).with_status_code(status).boxed()
    };
    let path = match folder.as_ref().map(|folder| file_for(folder, url)) {
        Ok(Some(path)) => path,
        Ok(None) => return refuse(404, "The documentation has no such page.".into()),
        Err(error) => return refuse(500, format!("{error:#}")),
    };
    if let Some(address) = with_slash(&path, url) {
        return Response::empty(302).with_header(header("Location", address)).boxed();
    }
    let body = fs::read(&path).unwrap_or_default();
    Response::from_data(body).with_header(content_type(&path)).boxed()
}

fn content_type(file: &Path) -> Header {
    let mime = mime_guess::from_path(file).first_or_text_plain();
    let charset = if mime.type_() == "text" { "; charset=utf-8" } else { "" };
    header("Content-Type", format!("{mime}{charset}"))
}

fn has_module(site: &Path) -> bool {
    site.join(vendor::FOLDER).join(wasm::MODULE).is_file()
}

fn sources(root: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
    // The other generated files are the results of a build, and no reason for another.
    let generated = vendor::folder(root);
    let is_source = |entry: &walkdir::DirEntry| {
        entry.path().parent() != Some(&generated) || entry.file_name() == wasm::MODULE
    };
    let walk = |name| {
        walkdir::WalkDir::new(root.join(name)).into_iter().filter_entry(is_source)
    };
    let files = WATCHED.iter().flat_map(walk).flatten();
    let files = files.filter(|entry| !entry.file_type().is_dir());
    let modified = |file: &walkdir::DirEntry| file.metadata().ok()?.modified().ok();
    files.map(|file| (file.path().into(), modified(&file))).collect()
}

fn respond(
    site: &Path,
    request: &Request,
    built_at: SystemTime,
    runs_programs: bool,
) -> tiny_http::ResponseBox {
    let build = built_at.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    if request.url() == "/.build" {
        return Response::from_string(build.to_string()).boxed();
    }
    let found = file_for(site, request.url());
    if let Some(address) = found.as_deref().and_then(|f| with_slash(f, request.url())) {
        return Response::empty(302).with_header(header("Location", address)).boxed();
    }
    let status = if found.is_some() { 200 } else { 404 };
    let path = found.unwrap_or_else(|| site.join("404.html"));
    let mut body = fs::read(&path).unwrap_or_default();
    if path.extension().is_some_and(|extension| extension == "html") {
        body = as_served(&String::from_utf8_lossy(&body), build, runs_programs).into();
    }
    let kind = content_type(&path);
    Response::from_data(body).with_status_code(status).with_header(kind).boxed()
}

/// A page with what only the server can tell it: when to reload, and who runs programs.
fn as_served(page: &str, build: u128, runs_programs: bool) -> String {
    let mut added = format!("<script data-build=\"{build}\">{RELOAD}</script>");
    if runs_programs {
        added += &format!(r#"<meta name="runner" content="{}">"#, native::ADDRESS);
    }
    page.replacen("</head>", &(added + "</head>"), 1)
}

fn as_script(script: Result<String>) -> tiny_http::ResponseBox {
    let kind = header("Content-Type", "text/javascript; charset=utf-8".into());
    match script {
        Ok(script) => Response::from_string(script).with_header(kind).boxed(),
        Err(error) => {
            Response::from_string(error.to_string()).with_status_code(404).boxed()
        }
    }
}

fn header(name: &str, value: String) -> Header {
    Header::from_bytes(name, value).expect("addresses and MIME types are ASCII")
}

/// The right address for a folder that was named without its last slash, from which the
/// links in its first page would lead astray.
fn with_slash(file: &Path, url: &str) -> Option<String> {
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let name = path.rsplit('/').next()?;
    let is_folder = file.ends_with(Path::new(name).join("index.html"));
    (is_folder && !name.is_empty()).then(|| format!("./{name}/{query}"))
}

/// The file that an address names, if there is one inside the site.
fn file_for(site: &Path, url: &str) -> Option<PathBuf> {
    let decoded = percent_decode_str(url.split('?').next()?).decode_utf8().ok()?;
    let relative = Path::new(decoded.trim_start_matches('/'));
    let inside = relative.components().all(|part| matches!(part, Component::Normal(_)));
    let path = site.join(relative);
    let path = if path.is_dir() { path.join("index.html") } else { path };
    (inside && path.is_file()).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_site_are_served() {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("book");
        fs::create_dir(&site).unwrap();
        fs::write(site.join("index.html"), "").unwrap();
        fs::write(folder.path().join("outside"), "").unwrap();
        assert_eq!(file_for(&site, "/?search=nb_add"), Some(site.join("index.html")));
        for url in ["/../outside", "/%2e%2e/outside", "/missing.html"] {
            assert_eq!(file_for(&site, url), None, "{url}");
        }
    }

    #[test]
    fn a_folder_is_given_its_last_slash() {
        let file = Path::new("book/lab/index.html");
        assert_eq!(with_slash(file, "/lab?search=a/b").unwrap(), "./lab/?search=a/b");
        for url in ["/lab/", "/lab/index.html"] {
            assert_eq!(with_slash(file, url), None, "{url}");
        }
    }
}
