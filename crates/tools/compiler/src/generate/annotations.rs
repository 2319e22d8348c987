//! Annotations, which go into a function that is called only if somebody asks for them.

use ruff_python_ast::{self as ast, Expr, ExprContext::Load};
use ruff_text_size::TextRange;

use super::Generator;
use crate::Instruction::*;
use crate::source::Span;
use crate::symbols::{CONDITIONAL, Home, Kind};
use crate::{Common, Comparison, FunctionPart};

/// The last of `annotationlib`'s formats that compiled code can give.
const LAST_FORMAT: usize = 2;

/// The annotation of a variable in a module or a class.
pub struct Deferred<'a> {
    node: &'a ast::StmtAnnAssign,
    name: &'a str,
    /// The number that is put in a set when it is reached, if it may not be.
    condition: Option<usize>,
}

impl<'a> Generator<'a> {
    /// Writes a function that takes a format, and returns what `write` pushes.
    pub fn evaluator(
        &mut self,
        scope: (Kind, TextRange),
        name: &str,
        span: Span,
        write: impl FnOnce(&mut Self),
    ) -> u32 {
        self.child(scope, name, span.first, |this| {
            let [known] = this.labels();
            (this.draft.code.positional, this.draft.code.positional_only) = (1, 1);
            this.emit(span, LoadFast(0));
            this.number(span, LAST_FORMAT);
            this.emit_all(span, [Compare(Comparison::Gt), JumpIfFalse(known)]);
            this.emit_all(span, [LoadCommon(Common::NotImplementedError), Raise(1)]);
            this.place(known);
            write(this);
            this.emit(span, Return);
        })
    }

    /// Pushes an `__annotate__`.
    fn annotate(&mut self, span: Span, node: TextRange, write: impl FnOnce(&mut Self)) {
        let child =
            self.evaluator((Kind::Annotations, node), "__annotate__", span, write);
        // It had a name that no annotation could mention.
        self.draft.children[child as usize].variables[0].name = "format".into();
        self.make_function(span, child, &[]);
    }

    /// Pushes a type. In `*Ts`, it is the one item that `Ts` gives.
    pub fn type_expression(&mut self, span: Span, node: &'a Expr) {
        self.expression(node.as_starred_expr().map_or(node, |star| &star.value));
        self.emit_all(span, node.is_starred_expr().then_some(Unpack(1)));
    }

    fn annotation(&mut self, span: Span, node: &'a Expr) {
        if self.future.annotations {
            let text = self.unparse(node);
            self.text(self.span(node), &text);
        } else {
            self.type_expression(span, node);
        }
    }

    pub fn signature_annotations(
        &mut self,
        span: Span,
        def: &'a ast::StmtFunctionDef,
    ) -> Option<FunctionPart> {
        let all = &*def.parameters;
        let plain = |some: &'a [ast::ParameterWithDefault]| {
            some.iter().map(|one| &one.parameter)
        };
        let parameters = (plain(&all.args).chain(plain(&all.posonlyargs)))
            .chain(all.vararg.as_deref())
            .chain(plain(&all.kwonlyargs))
            .chain(all.kwarg.as_deref());
        let annotations: Vec<_> = parameters
            .filter_map(|one| Some((one.name.as_str(), one.annotation()?)))
            .chain(def.returns.as_deref().map(|returns| ("return", returns)))
            .collect();
        annotations.first()?;
        self.annotate(span, def.range, |this| {
            for &(name, annotation) in &annotations {
                this.text(span, &this.mangle(name));
                this.annotation(span, annotation);
            }
            this.emit(span, BuildMap(annotations.len() as u32));
        });
        Some(FunctionPart::Annotate)
    }

    pub fn annotated_assignment(&mut self, span: Span, node: &'a ast::StmtAnnAssign) {
        if let Some(value) = &node.value {
            self.expression(value);
            self.expression(&node.target);
        }
        match &*node.target {
            Expr::Name(name)
                if node.simple && !self.scope().kind.is_like_function() =>
            {
                self.annotate_variable(span, node, &name.id)
            }
            Expr::Attribute(dot) if node.value.is_none() => {
                self.only_evaluate(&dot.value)
            }
            Expr::Subscript(item) if node.value.is_none() => {
                self.only_evaluate(&item.value);
                self.only_evaluate_key(&item.slice);
            }
            _ => {}
        }
    }

    fn only_evaluate(&mut self, node: &'a Expr) {
        self.expression(node);
        self.emit(self.span(node), Pop);
    }

    fn only_evaluate_key(&mut self, key: &'a Expr) {
        match key {
            Expr::Slice(slice) => {
                let parts =
                    [&slice.lower, &slice.upper, &slice.step].into_iter().flatten();
                parts.for_each(|part| self.only_evaluate(part));
            }
            Expr::Tuple(tuple) => {
                tuple.elts.iter().for_each(|one| self.only_evaluate_key(one))
            }
            _ => self.only_evaluate(key),
        }
    }

    fn annotate_variable(
        &mut self,
        span: Span,
        node: &'a ast::StmtAnnAssign,
        name: &'a str,
    ) {
        if self.future.annotations {
            self.annotation(span, &node.annotation);
            let annotations = self.name("__annotations__");
            self.emit(span, LoadName(annotations));
            self.text(span, &self.mangle(name));
            return self.emit(span, SetItem);
        }
        let in_module = self.scope().kind == Kind::Module;
        let last =
            self.draft.deferred.iter().rev().filter_map(|earlier| earlier.condition);
        let condition = (in_module || self.draft.depth > 1)
            .then(|| last.map(|n| n + 1).next().unwrap_or(0));
        self.draft.deferred.push(Deferred { node, name, condition });
        if let Some(number) = condition {
            let load = if in_module {
                LoadName(self.name(CONDITIONAL))
            } else {
                LoadDeref(self.cell(CONDITIONAL, Home::Cell))
            };
            self.emit(span, load);
            self.number(span, number);
            self.emit_all(span, [SetAdd(1), Pop]);
        }
    }

    /// What a module or a class does before its first statement.
    pub fn prepare_annotations(&mut self, span: Span) {
        if self.scope().needs_cell[2] {
            let store = if self.scope().kind == Kind::Module {
                StoreName(self.name(CONDITIONAL))
            } else {
                StoreDeref(self.cell(CONDITIONAL, Home::Cell))
            };
            self.emit_all(span, [BuildSet(0), store]);
        }
        if self.future.annotations && self.scope().annotations.is_some() {
            self.emit(span, SetupAnnotations);
        }
    }

    /// Gives a class its function. A module gets it first, at the step `start`, so that it
    /// can be asked while it is still running.
    pub fn deferred_annotations(&mut self, start: usize, span: Span) {
        let deferred = std::mem::take(&mut self.draft.deferred);
        let Some((_, first)) =
            self.scope().annotations.filter(|_| !deferred.is_empty())
        else {
            return;
        };
        let (in_module, end) =
            (self.scope().kind == Kind::Module, self.draft.steps.len());
        let waiting = in_module.then(|| std::mem::take(&mut self.draft.notes));
        self.annotate(span, first, |this| {
            this.emit(span, BuildMap(0));
            deferred.iter().for_each(|one| this.add_annotation(span, one, in_module));
        });
        self.store(span, if in_module { "__annotate__" } else { "__annotate_func__" });
        if let Some(notes) = waiting {
            self.draft.steps[start..].rotate_left(end - start);
            self.draft.notes = notes;
        }
    }

    fn add_annotation(
        &mut self,
        first_line: Span,
        one: &Deferred<'a>,
        in_module: bool,
    ) {
        let (span, [skip]) = (self.span(one.node), self.labels());
        if let Some(number) = one.condition {
            self.number(span, number);
            if in_module {
                self.variable(span, CONDITIONAL, Load);
            } else {
                self.draft.free.insert(CONDITIONAL.into());
                self.class_cell(span, LoadDeref, CONDITIONAL);
            }
            self.emit_all(span, [In(false), JumpIfFalse(skip)]);
        }
        self.expression(&one.node.annotation);
        self.emit(span, Copy(2));
        self.text(span, &self.mangle(one.name));
        self.emit(first_line, SetItem);
        self.place(skip);
    }
}
