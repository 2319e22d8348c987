//! Comprehensions, which run in the frame round them, and generator expressions.

use ruff_python_ast::name::Name;
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{Comprehension, Expr};
use ruff_text_size::Ranged;

use super::Generator;
use crate::Instruction::*;
use crate::flow::{Label, Op};
use crate::source::{NO_SPAN, Span};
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
        let (span, id) =
            (self.opening_span(node), self.scopes.find(kind, node.range()));
        if self.scopes.all[id].is_inlined {
            self.iterator(&clauses[0]);
            return self.inlined(span, id, |this| {
                this.emit_all(span, build.into_iter().chain([Swap(2)]));
                this.clauses_of(span, clauses, element);
            });
        }
        let child = self.child((kind, node.range()), name, span.first, |this| {
            this.draft.code.positional = 1;
            this.emit_all(span, build.into_iter().chain([LoadFast(0)]));
            this.clauses_of(span, clauses, element);
            if build.is_none() {
                this.constant(NO_SPAN, Constant::None);
            }
            this.emit(if build.is_none() { NO_SPAN } else { span }, Return);
        });
        self.make_function(span, child, &[]);
        self.iterator(&clauses[0]);
        self.emit(span, Call(0));
        if build.is_some() && self.scopes.all[id].is_coroutine {
            self.await_(span, None);
        }
    }

    /// A generator expression that is all of a call's arguments starts at the call's bracket.
    fn opening_span(&self, node: &Expr) -> Span {
        let is_bare = node.as_generator_expr().is_some_and(|lazy| !lazy.parenthesized);
        let mut before = self.tree.tokens().before(node.start()).iter().rev();
        let bracket =
            is_bare.then(|| before.find(|token| token.kind() == TokenKind::Lpar));
        self.span(
            node.range().cover(bracket.flatten().map_or(node.range(), Ranged::range)),
        )
    }

    fn iterator(&mut self, clause: &'a Comprehension) {
        self.expression(&clause.iter);
        self.emit(
            self.anchored(&clause.iter),
            if clause.is_async { GetAIter } else { GetIter },
        );
    }

    /// The loops, given the first one's iterator.
    fn clauses_of(
        &mut self,
        span: Span,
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
                    self.await_next(span, done);
                } else {
                    self.emit(self.anchored(&clause.iter), ForIter(done));
                }
            }
            self.expression(&clause.target);
            clause.ifs.iter().for_each(|test| self.jump_if(test, false, skip));
            open.push((skip, only.is_none().then_some((start, done, clause.is_async))));
        }
        let element_span = self.element(element, iterators + 1);
        for (skip, repeat) in open.into_iter().rev() {
            self.place(skip);
            if let Some((start, done, is_async)) = repeat {
                self.emit(element_span, Loop(start));
                self.end_iteration(span, done, is_async);
            }
        }
    }

    /// Adds an item to the collection that is so far down, and answers with its span.
    fn element(&mut self, element: Element<'a>, down: u32) -> Span {
        let (Element::Lazy(first)
        | Element::List(first)
        | Element::Set(first)
        | Element::Dict(first, _)) = element;
        let span = match element {
            Element::Dict(key, value) => self.span(key.range().cover(value.range())),
            _ => self.anchored(first),
        };
        self.expression(first);
        match element {
            Element::Lazy(_) => self.emit_all(span, [Yield, Pop]),
            Element::List(_) => self.emit(span, ListAppend(down)),
            Element::Set(_) => self.emit(span, SetAdd(down)),
            Element::Dict(_, value) => {
                self.expression(value);
                self.emit(span, MapAdd(down));
            }
        }
        span
    }

    /// Lends a comprehension its variables, and puts their values back however it ends.
    fn inlined(&mut self, span: Span, id: ScopeId, write: impl FnOnce(&mut Self)) {
        let (changes, [failed, end]) = (self.lend_variables(span, id), self.labels());
        if !changes.saved.is_empty() {
            self.emit(span, Swap(changes.saved.len() as u32 + 1));
            self.emit(span, Op::Protect(failed, 0));
        }
        self.draft.inlined += 1;
        write(self);
        self.draft.inlined -= 1;
        if !changes.saved.is_empty() {
            self.restore_variables(span, &changes.saved, failed, end);
        }
        self.scopes.all[self.draft.scope].symbols.extend(changes.symbols);
        self.draft.hidden.extend(changes.hidden.into_iter().map(|name| (name, false)));
    }

    fn lend_variables(&mut self, span: Span, id: ScopeId) -> Changes {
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
            self.emit(span, LoadFastAndClear(local));
            if inner.home == Home::Cell {
                let cell = self.cell(&name, self.scope().symbol(&name).home);
                self.emit(span, MakeCell(cell));
            }
        }
        changes
    }

    fn restore_variables(
        &mut self,
        span: Span,
        saved: &[Local],
        failed: Label,
        end: Label,
    ) {
        let stores = saved.iter().rev().map(|&local| Op::Restore(local));
        let restore = [Swap(saved.len() as u32 + 1).into()].into_iter().chain(stores);
        self.emit_all(NO_SPAN, [Op::Unprotect, Jump(end).into()]);
        self.place(failed);
        self.emit_all(NO_SPAN, [Swap(2), Pop]);
        self.emit_all(span, restore.clone());
        self.emit(NO_SPAN, Reraise);
        self.place(end);
        self.emit_all(span, restore);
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
