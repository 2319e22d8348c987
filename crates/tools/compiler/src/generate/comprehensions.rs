//! Comprehensions, which run in the frame round them, and generator expressions.

use ruff_python_ast::name::Name;
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{Comprehension, Expr};
use ruff_text_size::Ranged;

use super::Generator;
use crate::Instruction::*;
use crate::flow::{Label, Op};
use crate::source::{Line, NO_LINE};
use crate::symbols::{ASSIGNED, Home, Kind, NONLOCAL, ScopeId, Symbol};
use crate::{Constant, Local};

/// What is done with each item.
#[derive(Clone, Copy)]
pub enum Element<'a> {
    Lazy(&'a Expr),
    List(&'a Expr),
    Set(&'a Expr),
    Dict(&'a Expr, &'a Expr),
}

/// How an inlined comprehension has changed the scope that it runs in.
#[derive(Default)]
struct Changes {
    symbols: Vec<(Name, Symbol)>,
    hidden: Vec<Name>,
    /// The variables whose values are waiting on the stack.
    saved: Vec<Local>,
}

impl<'a> Generator<'a> {
    pub fn comprehension(
        &mut self,
        node: &Expr,
        clauses: &'a [Comprehension],
        element: Element<'a>,
    ) {
        let (kind, name) = match element {
            Element::Lazy(_) => (Kind::GeneratorExpression, "<genexpr>"),
            Element::List(_) => (Kind::Comprehension, "<listcomp>"),
            Element::Set(_) => (Kind::Comprehension, "<setcomp>"),
            Element::Dict(..) => (Kind::Comprehension, "<dictcomp>"),
        };
        let build = match element {
            Element::Lazy(_) => None,
            Element::List(_) => Some(BuildList(0)),
            Element::Set(_) => Some(BuildSet(0)),
            Element::Dict(..) => Some(BuildMap(0)),
        };
        let (line, id) =
            (self.opening_line(node), self.scopes.find(kind, node.range()));
        if self.scopes.all[id].is_inlined {
            self.iterator(&clauses[0]);
            return self.inlined(line, id, |this| {
                this.emit_all(line, build.into_iter().chain([Swap(2)]));
                this.clauses_of(line, clauses, element);
            });
        }
        let child = self.child((kind, node.range()), name, line, |this| {
            this.draft.code.positional = 1;
            this.emit_all(line, build.into_iter().chain([LoadFast(0)]));
            this.clauses_of(line, clauses, element);
            if build.is_none() {
                this.constant(NO_LINE, Constant::None);
            }
            this.emit(if build.is_none() { NO_LINE } else { line }, Return);
        });
        self.make_function(line, child, &[]);
        self.iterator(&clauses[0]);
        self.emit(line, Call(0));
        if build.is_some() && self.scopes.all[id].is_coroutine {
            self.await_(line, None);
        }
    }

    /// A generator expression that is all of a call's arguments starts at the call's bracket.
    fn opening_line(&self, node: &Expr) -> Line {
        let is_bare = node.as_generator_expr().is_some_and(|lazy| !lazy.parenthesized);
        let mut before = self.tree.tokens().before(node.start()).iter().rev();
        let bracket =
            is_bare.then(|| before.find(|token| token.kind() == TokenKind::Lpar));
        self.line(bracket.flatten().map_or(node.range(), Ranged::range))
    }

    fn iterator(&mut self, clause: &'a Comprehension) {
        self.expression(&clause.iter);
        self.emit(
            self.line(&clause.iter),
            if clause.is_async { GetAIter } else { GetIter },
        );
    }

    /// The loops, given the first one's iterator.
    fn clauses_of(
        &mut self,
        line: Line,
        clauses: &'a [Comprehension],
        element: Element<'a>,
    ) {
        let (mut open, mut iterators) = (Vec::new(), 0);
        for (index, clause) in clauses.iter().enumerate() {
            let [start, skip, done] = self.labels();
            let only = only_item(clause).filter(|_| index > 0);
            if let Some(item) = only {
                self.expression(item);
            } else {
                if index > 0 {
                    self.iterator(clause);
                }
                iterators += 1;
                self.place(start);
                if clause.is_async {
                    self.await_next(line, done);
                } else {
                    self.emit(self.line(&clause.iter), ForIter(done));
                }
            }
            self.expression(&clause.target);
            clause.ifs.iter().for_each(|test| self.jump_if(test, false, skip));
            open.push((skip, only.is_none().then_some((start, done, clause.is_async))));
        }
        let element_line = self.element(element, iterators + 1);
        for (skip, repeat) in open.into_iter().rev() {
            self.place(skip);
            if let Some((start, done, is_async)) = repeat {
                self.emit(element_line, Loop(start));
                self.end_iteration(line, done, is_async);
            }
        }
    }

    /// Adds an item to the collection that is so far down, and answers with its line.
    fn element(&mut self, element: Element<'a>, down: u32) -> Line {
        let (Element::Lazy(first)
        | Element::List(first)
        | Element::Set(first)
        | Element::Dict(first, _)) = element;
        let line = self.line(first);
        self.expression(first);
        match element {
            Element::Lazy(_) => self.emit_all(line, [Yield, Pop]),
            Element::List(_) => self.emit(line, ListAppend(down)),
            Element::Set(_) => self.emit(line, SetAdd(down)),
            Element::Dict(_, value) => {
                self.expression(value);
                self.emit(line, MapAdd(down));
            }
        }
        line
    }

    /// Lends a comprehension its variables, and puts their values back however it ends.
    fn inlined(&mut self, line: Line, id: ScopeId, write: impl FnOnce(&mut Self)) {
        let (changes, [failed, end]) = (self.lend_variables(line, id), self.labels());
        if !changes.saved.is_empty() {
            self.emit(line, Swap(changes.saved.len() as u32 + 1));
            self.emit(line, Op::Protect(failed, 0));
        }
        self.draft.inlined += 1;
        write(self);
        self.draft.inlined -= 1;
        if !changes.saved.is_empty() {
            self.restore_variables(line, &changes.saved, failed, end);
        }
        self.scopes.all[self.draft.scope].symbols.extend(changes.symbols);
        self.draft.hidden.extend(changes.hidden.into_iter().map(|name| (name, false)));
    }

    fn lend_variables(&mut self, line: Line, id: ScopeId) -> Changes {
        let (kind, mut changes) = (self.scope().kind, Changes::default());
        let in_class = kind == Kind::Class && self.draft.inlined == 0;
        for (name, inner) in self.scopes.all[id].symbols.clone() {
            let outer = self.scope().symbol(&name);
            let shares_cell = inner.home == Home::Cell && outer.home == Home::Free;
            if in_class
                || inner.home != outer.home && inner.home != Home::Free && !shares_cell
            {
                self.scopes.all[self.draft.scope].symbols.insert(name.clone(), inner);
                changes.symbols.push((name.clone(), outer));
            }
            if inner.flags & ASSIGNED == 0 || inner.flags & NONLOCAL != 0 {
                continue;
            }
            if !kind.is_like_function()
                && self.draft.hidden.insert(name.clone(), true) != Some(true)
            {
                changes.hidden.push(name.clone());
            }
            let local = self.local(&name);
            changes.saved.push(local);
            self.emit(line, LoadFastAndClear(local));
            if inner.home == Home::Cell {
                let cell = self.cell(&name, self.scope().symbol(&name).home);
                self.emit(line, MakeCell(cell));
            }
        }
        changes
    }

    fn restore_variables(
        &mut self,
        line: Line,
        saved: &[Local],
        failed: Label,
        end: Label,
    ) {
        let stores = saved.iter().rev().map(|&local| Op::Restore(local));
        let restore = [Swap(saved.len() as u32 + 1).into()].into_iter().chain(stores);
        self.emit_all(NO_LINE, [Op::Unprotect, Jump(end).into()]);
        self.place(failed);
        self.emit_all(NO_LINE, [Swap(2), Pop]);
        self.emit_all(line, restore.clone());
        self.emit(NO_LINE, Reraise);
        self.place(end);
        self.emit_all(line, restore);
    }
}

/// `for x in [value]` is only a way to name a value, and needs no loop.
fn only_item(clause: &Comprehension) -> Option<&Expr> {
    let items = match &clause.iter {
        Expr::List(list) => &list.elts,
        Expr::Tuple(tuple) => &tuple.elts,
        _ => return None,
    };
    items
        .first()
        .filter(|item| items.len() == 1 && !item.is_starred_expr() && !clause.is_async)
}
