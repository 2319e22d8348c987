//! Code blocks, and the rule that none goes unchecked.

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use crate::Page;

/// A code block typed into a page.
pub struct Block {
    /// The byte where it starts.
    pub offset: usize,
    /// The first word after the opening fence.
    pub language: String,
    /// The other words, which commas separate.
    pub attributes: Vec<String>,
    /// What is between the fences.
    pub code: String,
}

/// How a Rust block is tested.
#[derive(Debug, PartialEq)]
pub enum Example<'a> {
    /// It runs, and asserts something.
    Asserts,
    /// It runs, and prints what CPython printed for this Python file.
    Twin(&'a str),
    /// The compiler rejects it. Only a nightly rustdoc also checks the error code.
    CompileFail(&'a str),
    /// It runs, and panics.
    Panics,
}

/// Blocks that hold no program and no program's output.
const OTHER_LANGUAGES: [&str; 4] = ["console", "markdown", "text", "toml"];

impl Page {
    /// The page's code blocks.
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut open: Option<Block> = None;
        for (event, range) in self.events() {
            match (event, &mut open) {
                (Event::Start(Tag::CodeBlock(kind)), _) => {
                    let info =
                        if let CodeBlockKind::Fenced(info) = &kind { info } else { "" };
                    let mut words = info.split(',').map(|word| word.trim().to_owned());
                    let language = words.next().unwrap_or_default();
                    let (offset, attributes) = (range.start, words.collect());
                    open = Some(Block {
                        offset,
                        language,
                        attributes,
                        code: String::new(),
                    });
                }
                (Event::Text(text), Some(block)) => block.code.push_str(&text),
                (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
                _ => {}
            }
        }
        blocks
    }
}

impl Block {
    /// How the block is tested, if it is Rust. An error says why it may not stand.
    pub fn example(&self) -> Result<Option<Example<'_>>, String> {
        match self.language.as_str() {
            "rust" => self.rust_example().map(Some),
            "mermaid" if self.code.contains("accDescr") => Ok(None),
            "mermaid" => {
                Err("this diagram needs an `accDescr:` line that describes it".into())
            }
            "python" => {
                Err("unchecked Python block: make it a file, and use `#python`".into())
            }
            language if OTHER_LANGUAGES.contains(&language) => Ok(None),
            language => {
                Err(format!("unchecked block: nothing tests the language `{language}`"))
            }
        }
    }

    fn rust_example(&self) -> Result<Example<'_>, String> {
        let unchecked = |why: &str| Err(format!("unchecked Rust block: {why}"));
        let lines = || self.code.lines().map(str::trim);
        if self.code.contains("{{#") {
            return unchecked("show a crate's code with `#listing`, outside any fence");
        }
        if lines().any(|line| line == "#" || line.starts_with("# ")) {
            return unchecked(
                "a hidden line would be missing from what a reader copies",
            );
        }
        let asserts =
            lines().any(|line| line.contains("assert") && !line.starts_with("//"));
        let attributes = self.attributes.iter().map(String::as_str);
        match attributes.filter(|word| !word.starts_with("skt-")).collect::<Vec<_>>()[..]
        {
            [] if asserts => Ok(Example::Asserts),
            [] => unchecked("it asserts nothing"),
            ["should_panic"] => Ok(Example::Panics),
            ["compile_fail", code] if code.starts_with('E') => {
                Ok(Example::CompileFail(code))
            }
            [word] if word.starts_with("twin=") => {
                Ok(Example::Twin(&word["twin=".len()..]))
            }
            _ => unchecked(
                "use `twin=FILE`, `should_panic`, `compile_fail,E0000` or nothing",
            ),
        }
    }
}
