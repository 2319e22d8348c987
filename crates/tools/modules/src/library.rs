//! The modules that are written in Python. Their source is the standard library's own.

use built_ins::real_names::is_in_library;
pub use built_ins::sealed::LIBRARY_FOLDER as FOLDER;
use machine::import::SourceModule;

use crate::prelude::*;

macro_rules! library {
    ($($path:literal)*) => {
        const PATHS: &[&str] = &[$($path),*];

        #[cfg(not(target_family = "wasm"))]
        const SOURCES: &[&str] =
            &[$(include_str!(concat!(env!("PYTHON_LIBRARY"), "/", $path))),*];
    };
}

library! {
    "__future__.py"
    "_ast_unparse.py"
    "_collections_abc.py"
    "_py_warnings.py"
    "_weakrefset.py"
    "abc.py"
    "annotationlib.py"
    "ast.py"
    "bisect.py"
    "collections/__init__.py"
    "contextlib.py"
    "copy.py"
    "copyreg.py"
    "dataclasses.py"
    "enum.py"
    "fractions.py"
    "functools.py"
    "graphlib.py"
    "heapq.py"
    "inspect.py"
    "keyword.py"
    "linecache.py"
    "numbers.py"
    "operator.py"
    "re/__init__.py"
    "re/_casefix.py"
    "re/_compiler.py"
    "re/_constants.py"
    "re/_parser.py"
    "reprlib.py"
    "string/__init__.py"
    "string/templatelib.py"
    "textwrap.py"
    "token.py"
    "types.py"
    "typing.py"
    "warnings.py"
    "weakref.py"
}

/// The terms on which those files are passed on.
#[cfg(not(target_family = "wasm"))]
pub const LICENCE: &str = include_str!(concat!(env!("PYTHON_LIBRARY"), "/PSF-LICENSE"));

/// The path and the text of each.
#[cfg(not(target_family = "wasm"))]
pub fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    PATHS.iter().copied().zip(SOURCES.iter().copied())
}

/// Gives the text for a path. WebAssembly carries none of it, so there the page must.
pub static LIBRARY: Hook<fn(&str) -> Option<&'static str>> = Hook::new(|_path| {
    #[cfg(not(target_family = "wasm"))]
    return files().find(|(path, _)| *path == _path).map(|(_, text)| text);
    #[cfg(target_family = "wasm")]
    None
});

fn path_of(name: &str) -> Option<&'static str> {
    let stem = name.replace('.', "/");
    let is_wanted =
        |path: &&str| matches!(path.strip_prefix(&stem), Some(".py" | "/__init__.py"));
    PATHS.iter().copied().find(is_wanted).filter(|_| !name.contains('/'))
}

pub(crate) fn has(name: &str) -> bool {
    path_of(name).is_some()
}

/// The modules that chapter 16 builds, which only CPython can load.
const EXTENSIONS: [&str; 2] = ["handmade", "with_pyo3"];

/// The module with this full name, or `None` if CPython lacks it too.
pub(crate) fn find(name: &str) -> PyResult<Option<SourceModule>> {
    let stem = name.replace('.', "/");
    let Some(path) = path_of(name) else {
        let is_real = is_in_library(name) || EXTENSIONS.contains(&name);
        if is_real || crate::placeholders::is_inside_one(name) {
            unsupported!("the module {name}");
        }
        return Ok(None);
    };
    let Some(text) = LIBRARY.get()(path) else {
        unsupported!("the module {name}, whose source could not be fetched")
    };
    let is_package = path.ends_with("/__init__.py") && !stem.ends_with("__init__");
    Ok(Some(SourceModule {
        file_name: Some(format!("{FOLDER}/{path}")),
        text: text.into(),
        folders: is_package.then(|| vec![format!("{FOLDER}/{stem}")]),
    }))
}
