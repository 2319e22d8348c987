//! From a syntax tree to a tree of Rust closures, with names and constants resolved.

mod annotations;
mod augmented;
mod call;
mod checks;
mod comparison;
mod comprehension;
mod constants;
mod definitions;
mod displays;
mod dot;
mod expression;
mod fstring;
mod handlers;
mod loops;
mod operand;
mod operators;
mod scope;
mod site;
mod statement;
mod surrogates;
mod survey;
mod targets;
mod variables;

pub use comparison::is_singleton_in_cpython;
use constants::Constant;
use indexmap::{IndexMap, IndexSet};
use ruff_python_ast::{Mod, PythonVersion};
use ruff_python_parser::{LexicalErrorType, Mode, ParseErrorType, ParseOptions};
use ruff_text_size::Ranged;
use scope::{Kind, Scope};

use crate::runtime::frame::Code;

/// The longest program that is accepted, in bytes.
const MAX_SOURCE: usize = 256 << 10;

/// Why a program will not be run at all.
pub enum Refusal {
    /// A syntax error at this byte.
    Syntax(usize, String),
    /// Something on this line that we do not have.
    Unsupported(u32, String),
}

type Compiled<T> = Result<T, Refusal>;

pub struct Module {
    pub code: Code,
    pub global_names: Vec<String>,
    pub constants: Vec<Constant>,
    pub shows_globals: bool,
    pub is_counted: bool,
}

struct Compiler<'a> {
    source: &'a str,
    line_starts: Vec<usize>,
    /// Whether to keep the text that a trace needs.
    traced: bool,
    /// Whether the program might ask for a reference count.
    counted: bool,
    /// Whether it might use `:=`.
    assigns_in_expressions: bool,

    /// Whether it might ask for its globals, which then have to be in a dictionary.
    shows_globals: bool,

    /// The module's scope, and each one inside it down to the current one.
    scopes: Vec<Scope>,
    globals: IndexSet<String>,
    constants: IndexMap<String, Constant>,
}

pub fn module(source: &str, traced: bool) -> Compiled<Module> {
    if source.len() > MAX_SOURCE {
        return Err(Refusal::Unsupported(
            1,
            format!("a program of more than {MAX_SOURCE} bytes"),
        ));
    }
    let line_starts =
        [0].into_iter().chain(source.match_indices('\n').map(|(i, _)| i + 1)).collect();
    let (scopes, globals, constants) = Default::default();
    let mut compiler = Compiler {
        source,
        line_starts,
        traced,
        assigns_in_expressions: source.contains(":="),
        counted: source.contains("getrefcount"),

        shows_globals: crate::runtime::namespaces::may_be_asked_for(source),

        scopes,
        globals,
        constants,
    };

    let options =
        ParseOptions::from(Mode::Module).with_target_version(PythonVersion::PY314);
    let parsed = ruff_python_parser::parse_unchecked(source, options);
    let Mod::Module(tree) = parsed.syntax() else {
        unreachable!("a module was asked for")
    };
    if let Some(range) = survey::too_deep(&tree.body) {
        // Dropping the tree would recurse as deeply as compiling it.
        std::mem::forget(parsed);
        return compiler.unsupported(
            &range,
            &format!("code nested more than {} deep", survey::MAX_DEPTH),
        );
    }
    if let Some(error) = parsed.errors().first() {
        return compiler.syntax_error(&error.location, &parser_message(&error.error));
    }
    if let Some(error) = parsed.unsupported_syntax_errors().first() {
        return compiler.syntax_error(&error.range, &error.to_string());
    }
    if let Some((range, message)) = checks::first_error(&tree.body) {
        return compiler.syntax_error(&range, &message);
    }
    if let Some(token) = surrogates::first(source, parsed.tokens()) {
        return compiler.unsupported(token, "surrogates");
    }
    compiler.enter(Kind::Module, "<module>", &[], survey::of_body(&tree.body))?;
    let body = compiler.module_body(&tree.body)?;
    let code = compiler.leave(1, body, Default::default());
    Ok(Module {
        code,
        shows_globals: compiler.shows_globals,
        is_counted: compiler.counted,
        global_names: compiler.globals.into_iter().collect(),
        constants: compiler.constants.into_values().collect(),
    })
}

/// A stray character may well be invisible, so it is named by its number.
fn parser_message(error: &ParseErrorType) -> String {
    let ParseErrorType::Lexical(LexicalErrorType::UnrecognizedToken { tok }) = error
    else {
        return error.to_string();
    };
    let (code, shown) = (u32::from(*tok), specialisation::quoted(&tok.to_string()));
    if shown.contains('\\') {
        return format!("invalid non-printable character U+{code:04X}");
    }
    format!("invalid character {shown} (U+{code:04X})")
}

impl Compiler<'_> {
    fn line(&self, node: &impl Ranged) -> u32 {
        self.line_starts.partition_point(|&start| start <= node.start().to_usize())
            as u32
    }

    fn unsupported<T>(&self, node: &impl Ranged, what: &str) -> Compiled<T> {
        Err(Refusal::Unsupported(self.line(node), what.into()))
    }

    fn syntax_error<T>(&self, node: &impl Ranged, message: &str) -> Compiled<T> {
        Err(Refusal::Syntax(node.start().to_usize(), message.into()))
    }
}
