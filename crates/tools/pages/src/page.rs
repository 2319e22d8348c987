//! One Markdown page, and how to point at a line of it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use pulldown_cmark::{Event, Options, Parser, Tag};

/// A page of the book.
pub struct Page {
    /// Its path from `src/`.
    pub path: PathBuf,
    /// Its Markdown.
    pub text: String,
}

/// Something wrong at one line of a page.
#[derive(Debug)]
pub struct Problem(String);

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A `{{#name argument}}` in a page.
pub struct Directive<'a> {
    /// The word after the `#`.
    pub name: &'a str,
    /// Whatever follows it.
    pub argument: &'a str,
    /// Its bytes in the page, braces included.
    pub range: Range<usize>,
}

impl Page {
    /// Takes a page's text, however its lines end.
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        Self { path: path.into(), text }
    }

    /// Every page under `root`'s `src/`.
    pub fn all(root: &Path) -> io::Result<Vec<Page>> {
        let src = root.join("src");
        let paths = files_under(&src, ".md").into_iter();
        let paths = paths.filter(|path| !slashed(path).ends_with(".skt.md"));
        paths
            .map(|path| Ok(Page::new(&path, &fs::read_to_string(src.join(&path))?)))
            .collect()
    }

    /// The folder that the page is in, from `src/`. For a chapter, that is its slug.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The start of a link that leads from the page to `src/`.
    pub fn way_up(&self) -> String {
        "../".repeat(self.folder().iter().count())
    }

    /// The file for the page's templates. If it exists, skeptic tests the page's blocks.
    pub fn templates(&self, root: &Path) -> PathBuf {
        root.join("src").join(&self.path).with_added_extension("skt.md")
    }

    /// The line that a byte is on.
    pub fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// A byte's place, as an editor can open it.
    pub fn place(&self, offset: usize) -> String {
        format!("src/{}:{}", slashed(&self.path), self.line_of(offset))
    }

    /// A complaint about the line that a byte is on.
    pub fn problem(&self, offset: usize, message: impl fmt::Display) -> Problem {
        Problem(format!("{}: {message}", self.place(offset)))
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
        let options =
            Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_GFM;
        Parser::new_ext(&self.text, options).into_offset_iter()
    }

    /// The directives, leaving out any that a backslash escapes.
    pub fn directives(&self) -> Vec<Directive<'_>> {
        let starts = self.text.match_indices("{{#").map(|(start, _)| start);
        let directives =
            starts.filter(|&start| !self.text[..start].ends_with('\\')).map(|start| {
                let rest = &self.text[start + 3..];
                let inside = rest.split_once("}}").map_or(rest, |(inside, _)| inside);
                let (name, argument) =
                    inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
                let end = (start + inside.len() + 5).min(self.text.len());
                Directive { name, argument: argument.trim(), range: start..end }
            });
        directives.collect()
    }

    /// The target of each link and image, with the byte where it starts.
    pub fn links(&self) -> Vec<(usize, String)> {
        let links = self.events().filter_map(|(event, range)| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some((range.start, dest_url.into_string()))
            }
            _ => None,
        });
        links.collect()
    }
}

/// The files below `folder` whose names end in `ending`, as sorted paths from `folder`.
pub fn files_under(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    let wanted =
        files.filter(|file| file.file_name().to_string_lossy().ends_with(ending));
    wanted
        .filter_map(|file| Some(file.path().strip_prefix(folder).ok()?.into()))
        .collect()
}

/// A relative path with `/` between its parts on every system.
pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
