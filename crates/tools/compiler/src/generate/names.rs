//! Loading, storing and deleting a name, wherever it lives.

use ruff_python_ast::ExprContext::{self, Del, Load, Store};

use ruff_text_size::TextRange;

use super::Generator;
use crate::Instruction::{self, *};
use crate::flow::Op;
use crate::source::Span;
use crate::symbols::{CLASS_CELLS, CLASS_DICT, Home, Kind};
use crate::{Local, Name};

impl Generator<'_> {
    pub fn mangle(&self, name: &str) -> ruff_python_ast::name::Name {
        self.scope().mangler.mangle(name)
    }

    /// The place of a name among the code's names, once it is mangled.
    pub fn name(&mut self, name: &str) -> Name {
        let name = self.mangle(name);
        self.draft.names.insert_full(name).0 as Name
    }

    pub fn local(&mut self, name: &str) -> Local {
        self.draft.locals.insert_full(name.into()).0 as Local
    }

    /// The number of a cell: the scope's own come first, and then its free variables.
    pub fn cell(&mut self, name: &str, home: Home) -> Local {
        let own = self.draft.cells.get_index_of(name);
        let free =
            self.draft.free.get_index_of(name).map(|at| self.draft.cells.len() + at);
        let found = if home == Home::Cell { own.or(free) } else { free.or(own) };
        if found.is_none() {
            // Only a program that declares one of a class's own cells can bring this about.
            self.refuse(TextRange::default(), &format!("this use of {name}"));
        }
        found.unwrap_or(0) as Local
    }

    /// The cell that an inner function gets for one of its free variables.
    pub fn cell_to_share(&mut self, name: &str) -> Local {
        let is_own = self.scope().kind == Kind::Class && CLASS_CELLS.contains(&name);
        self.cell(
            name,
            if is_own { Home::Cell } else { self.scope().symbol(name).home },
        )
    }

    /// Writes an instruction on one of the cells that a class makes for itself.
    pub fn class_cell<T: Into<Op>>(
        &mut self,
        span: Span,
        op: fn(Local) -> T,
        name: &str,
    ) {
        let is_own = self.scope().kind == Kind::Class;
        let cell = self.cell(name, if is_own { Home::Cell } else { Home::Free });
        self.emit(span, op(cell));
    }

    pub fn variable(&mut self, span: Span, name: &str, context: ExprContext) {
        let name = self.mangle(name);
        let (scope, is_inlined) = (self.scope(), self.draft.inlined > 0);
        let (home, kind, sees_class) =
            (scope.symbol(&name).home, scope.kind, scope.sees_class);
        let is_fast =
            kind.is_like_function() || self.draft.hidden.get(&name) == Some(&true);
        let choose = |load, store, delete| -> fn(u32) -> Instruction {
            match context {
                Store => store,
                Del => delete,
                _ => load,
            }
        };
        let instruction = match home {
            Home::Local if is_fast => {
                choose(LoadFast, StoreFast, DeleteFast)(self.local(&name))
            }
            Home::Cell | Home::Free => {
                let cell = self.cell(&name, home);
                if context == Load && kind == Kind::Class && !is_inlined {
                    self.emit(span, LoadLocals);
                    LoadFromDictOrDeref(cell)
                } else if context == Load && sees_class {
                    self.class_cell(span, LoadDeref, CLASS_DICT);
                    LoadFromDictOrDeref(cell)
                } else {
                    choose(LoadDeref, StoreDeref, DeleteDeref)(cell)
                }
            }
            _ => {
                let index = self.draft.names.insert_full(name).0 as Name;
                if context == Load && sees_class && home == Home::Unbound {
                    self.class_cell(span, LoadDeref, CLASS_DICT);
                    LoadFromDictOrGlobals(index)
                } else if home == Home::DeclaredGlobal || kind.is_like_function() {
                    choose(LoadGlobal, StoreGlobal, DeleteGlobal)(index)
                } else if context == Load && kind == Kind::Class && is_inlined {
                    LoadGlobal(index)
                } else {
                    choose(LoadName, StoreName, DeleteName)(index)
                }
            }
        };
        self.emit(span, instruction);
    }

    pub fn store(&mut self, span: Span, name: &str) {
        self.variable(span, name, Store);
    }
}
