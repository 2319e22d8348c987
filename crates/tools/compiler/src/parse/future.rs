//! The `from __future__` imports at the top of a module.

use ruff_python_ast::{Mod, Stmt, StmtImportFrom};
use ruff_text_size::{Ranged, TextSize};

use crate::source::Source;
use crate::{Options, Rejection};

/// Those that arrived long ago, and so change nothing.
const ARRIVED: [&str; 8] = [
    "nested_scopes",
    "generators",
    "division",
    "absolute_import",
    "with_statement",
    "print_function",
    "unicode_literals",
    "generator_stop",
];

#[derive(Clone, Copy)]
pub struct Future {
    pub annotations: bool,
    /// Where the last of them ends.
    end: TextSize,
}

impl Future {
    pub fn comes_too_late(&self, import: &StmtImportFrom) -> bool {
        is_from_future(import) && import.start() >= self.end
    }
}

fn is_from_future(import: &StmtImportFrom) -> bool {
    import.level == 0 && import.module.as_deref() == Some("__future__")
}

pub fn future(
    source: &Source,
    tree: &Mod,
    options: Options,
) -> Result<Future, Rejection> {
    let mut future = Future { annotations: options.future_annotations, end: 0.into() };
    let body = match tree.as_module().map_or(&[][..], |module| &module.body) {
        [Stmt::Expr(first), rest @ ..] if first.value.is_string_literal_expr() => rest,
        body => body,
    };
    let imports = body.iter().map_while(Stmt::as_import_from_stmt);
    for import in imports.take_while(|import| is_from_future(import)) {
        future.end = import.end();
        for alias in &import.names {
            match alias.name.as_str() {
                "annotations" => future.annotations = true,
                "braces" => return Err(source.error(alias, "not a chance")),
                name @ "barry_as_FLUFL" => return Err(source.unsupported(alias, name)),
                name if ARRIVED.contains(&name) => {}
                name => {
                    let message = format!("future feature {name} is not defined");
                    return Err(source.error(alias, message));
                }
            }
        }
    }
    Ok(future)
}
