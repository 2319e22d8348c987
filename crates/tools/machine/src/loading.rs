//! From source to a code object.

use built_ins::exceptions::syntax_error;
use compiler::{Mode, Options, Rejection, RejectionKind};

use crate::constants::{fold, to_object};
use crate::prelude::*;

pub const CO_VARARGS: u32 = 0x4;
pub const CO_VARKEYWORDS: u32 = 0x8;
pub const CO_GENERATOR: u32 = 0x20;
/// The flags of each kind of code that a call does not run at once.
pub const CO_SUSPENDING: u32 = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR;
pub const CO_ITERABLE_COROUTINE: u32 = 0x100;

/// Some source, and what to make of it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file_name: &'a str,
    /// It has been through [`with_plain_newlines`].
    pub text: &'a str,
    pub mode: Mode,
    /// Whether a trace is to show its statements.
    pub marked: bool,
    pub future_annotations: bool,
}

impl<'a> Source<'a> {
    /// A whole file.
    pub fn file(file_name: &'a str, text: &'a str) -> Self {
        Self {
            file_name,
            text,
            mode: Mode::Exec,
            marked: false,
            future_annotations: false,
        }
    }

    /// The code, and the constants that CPython's syntax tree would hold while it lasts.
    pub fn compile(self) -> PyResult<(Owned<PyCodeObject>, Vec<Owned>)> {
        let Self { text, mode, marked, future_annotations, .. } = self;
        untraced(|| {
            let options = Options { mode, marked, future_annotations, fold };
            let unit = compiler::compile(text, options)
                .map_err(|rejection| rejected(&rejection, self.file_name, text))?;
            for (line, message) in &unit.warnings {
                warn_of_syntax(message, self.file_name, *line, text)?;
            }
            let mut constants = Vec::with_capacity(unit.constants.len());
            for constant in &unit.constants {
                constants.push(to_object(constant, &constants)?);
            }
            let literals =
                unit.literals.iter().map(|&id| constants[id as usize].clone());
            Ok((
                load(unit.code, &constants, &string(self.file_name))?,
                literals.collect(),
            ))
        })
    }
}

/// The text as Python reads it, whatever system it was saved on.
pub fn with_plain_newlines(text: &str) -> String {
    match text.strip_prefix('\u{feff}').unwrap_or(text) {
        text if text.contains('\r') => text.replace("\r\n", "\n").replace('\r', "\n"),
        text => text.into(),
    }
}

/// A filter that makes an error of the warning gets a `SyntaxError`.
fn warn_of_syntax(message: &str, file: &str, line: u32, text: &str) -> PyResult<()> {
    let place = host::Place { file: file.into(), line };
    let warned = WARN.get()(&SYNTAX_WARNING, message, Some(place));
    catch(&SYNTAX_WARNING, warned)?.ok_or_else(|| {
        let (kind, start) = (RejectionKind::Syntax, (line, 1));
        let message = message.into();
        rejected(&Rejection { kind, message, start, end: start }, file, text)
    })
}

fn rejected(rejection: &Rejection, file_name: &str, text: &str) -> PyErr {
    let Rejection { kind, message, start: (line, column), .. } = rejection;
    let class = match kind {
        RejectionKind::Syntax => &SYNTAX_ERROR,
        RejectionKind::Indentation => &INDENTATION_ERROR,
        RejectionKind::Tab => &TAB_ERROR,
        RejectionKind::Unsupported => {
            if current_frame().is_none() {
                host::halt(host::Halt::Unsupported(
                    host::Place { file: file_name.into(), line: *line },
                    message.clone(),
                ));
            }
            return PyErr::new(&UNSUPPORTED, message);
        }
    };
    let shown = text.split_inclusive('\n').nth((*line as usize).saturating_sub(1));
    syntax_error(class, message, file_name, *line, *column, shown)
}

fn load(
    mut code: compiler::Code,
    constants: &[Owned],
    file_name: &Owned,
) -> PyResult<Owned<PyCodeObject>> {
    let children = std::mem::take(&mut code.children).into_iter();
    let children = children.map(|child| load(child, constants, file_name));
    let children = children.collect::<PyResult<_>>()?;
    let variable = |variable: &compiler::Variable| Variable {
        name: intern(&variable.name),
        kind: match variable {
            _ if variable.is_free => VariableKind::Free,
            _ if variable.is_cell => VariableKind::Cell,
            _ => VariableKind::Local,
        },
    };
    let flags = code.flags;
    new_code(CodeInfo {
        label: Label {
            name: name_object(&code.name),
            qualname: name_object(&code.qualname),
            filename: file_name.clone(),
            first_line: code.first_line,
            flags,
        },
        parameters: Parameters {
            positional: code.positional as usize,
            positional_only: code.positional_only as usize,
            keyword_only: code.keyword_only as usize,
            star_args: flags & CO_VARARGS != 0,
            star_kwargs: flags & CO_VARKEYWORDS != 0,
        },
        variables: code.variables.iter().map(variable).collect(),
        stack_size: code.stack_size as usize,
        suspends: flags & CO_SUSPENDING != 0,
        body: ThreadBound::new(Rc::new(Routine::new(code, constants, children))),
    })
}
