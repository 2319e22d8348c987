//! `import` and `from ... import`.

use ruff_python_ast::{Alias, Expr, StmtImportFrom};

use super::Generator;
use crate::Constant;
use crate::Instruction::*;
use crate::source::Line;
use crate::symbols::IMPORTED;

impl Generator<'_> {
    pub fn import(&mut self, line: Line, alias: &Alias) {
        self.number(line, 0);
        self.constant(line, Constant::None);
        let module = self.name(&alias.name);
        self.emit(line, ImportName(module));
        let mut parts = alias.name.split('.');
        let package = parts.next().unwrap_or_default();
        let Some(name) = &alias.asname else { return self.store(line, package) };
        let mut is_dotted = false;
        for part in parts {
            if std::mem::replace(&mut is_dotted, true) {
                self.emit_all(line, [Swap(2), Pop]);
            }
            let part = self.name(part);
            self.emit(line, ImportFrom(part));
        }
        self.store(line, name);
        self.emit_all(line, is_dotted.then_some(Pop));
    }

    pub fn import_from(&mut self, line: Line, node: &StmtImportFrom) {
        if self.future.comes_too_late(node) {
            self.fail(
                node,
                "from __future__ imports must occur at the beginning of the file",
            );
        }
        self.number(line, node.level as usize);
        self.texts(line, node.names.iter().map(|alias| alias.name.as_str()));
        let module = self.name(node.module.as_deref().unwrap_or(""));
        self.emit(line, ImportName(module));
        for alias in &node.names {
            if &alias.name == "*" {
                return self.emit(line, ImportStar);
            }
            let name = self.name(&alias.name);
            self.emit(line, ImportFrom(name));
            self.store(line, alias.asname.as_ref().unwrap_or(&alias.name));
        }
        self.emit(line, Pop);
    }

    /// Whether this is a name that the top level imports, and so is likely to be a module.
    pub fn is_imported(&self, node: &Expr) -> bool {
        let flags = |name: &str| self.scopes.all[0].symbol(name).flags;
        node.as_name_expr().is_some_and(|name| flags(&name.id) & IMPORTED != 0)
    }
}
