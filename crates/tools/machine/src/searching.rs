//! Finding a module: beside the script, among the native ones, or in the library.

use std::path::Path;
use std::{env, fs};

use crate::decode;
use crate::prelude::*;

/// A module that is written in Python.
pub struct SourceModule {
    /// What tracebacks call its file. A folder with no `__init__.py` has none.
    pub file_name: Option<String>,
    /// What is in the file.
    pub text: String,
    /// For a package, its `__path__`.
    pub folders: Option<Vec<String>>,
}

type Finder<Module> = fn(&str) -> PyResult<Option<Module>>;

/// Makes the native module of this name, if there is one.
pub static NATIVE_MODULE: Hook<Finder<Owned>> = Hook::new(|_| Ok(None));

/// The module of the library that has this full name. It refuses one that only CPython has.
pub static LIBRARY_MODULE: Hook<Finder<SourceModule>> = Hook::new(|_| Ok(None));

thread_local! {
    /// Whether the program came from a folder, and so may import other files.
    pub static MAY_READ_FILES: Cell<bool> = const { Cell::new(false) };
}

fn read(path: &Path, folders: Option<Vec<String>>) -> PyResult<Option<SourceModule>> {
    let file_name = path.to_string_lossy().into_owned();
    match fs::read(path).and_then(decode) {
        Ok(text) => {
            Ok(Some(SourceModule { file_name: Some(file_name), text, folders }))
        }
        Err(why) => unsupported!("importing {file_name}, since {why}"),
    }
}

/// Whether CPython has the module inside itself, or has imported it before any program starts,
/// so that no file can take its place.
pub fn is_found_first(name: &str) -> bool {
    const NAMES: &str = "_abc _ast _codecs _collections _collections_abc _contextvars _functools \
        _imp _io _operator _signal _sre _stat _string _thread _types _typing _warnings _weakref abc \
        atexit builtins codecs encodings errno faulthandler gc genericpath io itertools marshal \
        ntpath os posix posixpath pwd runpy site stat sys time zipimport";
    NAMES.split(' ').any(|known| known == name)
}

/// Looks for the module `name` in some folders.
pub fn find_source(name: &str, folders: &[String]) -> PyResult<Option<SourceModule>> {
    let last = name.rsplit('.').next().unwrap_or(name);
    if folders.is_empty() || !MAY_READ_FILES.get() || last.contains(['/', '\\']) {
        return Ok(None);
    }
    let (here, mut portions) = (env::current_dir().unwrap_or_default(), Vec::new());
    for folder in folders {
        let folder = if folder == "." { here.clone() } else { here.join(folder) };
        let (package, file) = (folder.join(last), folder.join(format!("{last}.py")));
        let (start, place) =
            (package.join("__init__.py"), package.to_string_lossy().into_owned());
        if start.is_file() {
            return read(&start, Some(vec![place]));
        } else if file.is_file() {
            return read(&file, None);
        } else if package.is_dir() {
            portions.push(place);
        }
    }
    let bare =
        SourceModule { file_name: None, text: String::new(), folders: Some(portions) };
    let has_portions =
        |bare: &SourceModule| bare.folders.iter().flatten().next().is_some();
    Ok(Some(bare).filter(has_portions))
}
