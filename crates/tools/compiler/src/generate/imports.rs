//! `import` and `from ... import`.

use ruff_python_ast::{Alias, Expr, StmtImportFrom};

use super::Generator;
use crate::Constant;
use crate::Instruction::*;
use crate::source::Span;
use crate::symbols::IMPORTED;

impl Generator<'_> {
    pub fn import(&mut self, span: Span, alias: &Alias) {
        self.number(span, 0);
        self.constant(span, Constant::None);
        let module = self.name(&alias.name);
        self.emit(span, ImportName(module));
        let mut parts = alias.name.split('.');
        let package = parts.next().unwrap_or_default();
        let Some(name) = &alias.asname else { return self.store(span, package) };
        let mut is_dotted = false;
        for part in parts {
            if std::mem::replace(&mut is_dotted, true) {
                self.emit_all(span, [Swap(2), Pop]);
            }
            let part = self.name(part);
            self.emit(span, ImportFrom(part));
        }
        self.store(span, name);
        self.emit_all(span, is_dotted.then_some(Pop));
    }

    pub fn import_from(&mut self, span: Span, node: &StmtImportFrom) {
        if self.future.comes_too_late(node) {
            self.fail(
                node,
                "from __future__ imports must occur at the beginning of the file",
            );
        }
        self.number(span, node.level as usize);
        self.texts(span, node.names.iter().map(|alias| alias.name.as_str()));
        let module = self.name(node.module.as_deref().unwrap_or(""));
        self.emit(span, ImportName(module));
        for alias in &node.names {
            if &alias.name == "*" {
                return self.emit(span, ImportStar);
            }
            let name = self.name(&alias.name);
            self.emit(span, ImportFrom(name));
            self.store(span, alias.asname.as_ref().unwrap_or(&alias.name));
        }
        self.emit(span, Pop);
    }

    /// Whether this is a name that the top level imports, and so is likely to be a module.
    pub fn is_imported(&self, node: &Expr) -> bool {
        let flags = |name: &str| self.scopes.all[0].symbol(name).flags;
        node.as_name_expr().is_some_and(|name| flags(&name.id) & IMPORTED != 0)
    }
}
