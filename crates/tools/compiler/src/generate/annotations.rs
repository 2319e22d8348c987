//! Annotations, which go into a function that is called only if somebody asks for them.

use ruff_python_ast::{self as ast, Expr, ExprContext::Load};
use ruff_text_size::TextRange;

use super::Generator;
use crate::Instruction::*;
use crate::source::Line;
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
        line: Line,
        write: impl FnOnce(&mut Self),
    ) -> u32 {
        self.child(scope, name, line, |this| {
            let [known] = this.labels();
            (this.draft.code.positional, this.draft.code.positional_only) = (1, 1);
            this.emit(line, LoadFast(0));
            this.number(line, LAST_FORMAT);
            this.emit_all(line, [Compare(Comparison::Gt), JumpIfFalse(known)]);
            this.emit_all(line, [LoadCommon(Common::NotImplementedError), Raise(1)]);
            this.place(known);
            write(this);
            this.emit(line, Return);
        })
    }

    /// Pushes an `__annotate__`.
    fn annotate(&mut self, line: Line, node: TextRange, write: impl FnOnce(&mut Self)) {
        let child =
            self.evaluator((Kind::Annotations, node), "__annotate__", line, write);
        // It had a name that no annotation could mention.
        self.draft.children[child as usize].variables[0].name = "format".into();
        self.make_function(line, child, &[]);
    }

    /// Pushes a type. In `*Ts`, it is the one item that `Ts` gives.
    pub fn type_expression(&mut self, line: Line, node: &'a Expr) {
        self.expression(node.as_starred_expr().map_or(node, |star| &star.value));
        self.emit_all(line, node.is_starred_expr().then_some(Unpack(1)));
    }

    fn annotation(&mut self, line: Line, node: &'a Expr) {
        if self.future.annotations {
            let text = self.unparse(node);
            self.text(self.line(node), &text);
        } else {
            self.type_expression(line, node);
        }
    }

    pub fn signature_annotations(
        &mut self,
        line: Line,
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
        self.annotate(line, def.range, |this| {
            for &(name, annotation) in &annotations {
                this.text(line, &this.mangle(name));
                this.annotation(line, annotation);
            }
            this.emit(line, BuildMap(annotations.len() as u32));
        });
        Some(FunctionPart::Annotate)
    }

    pub fn annotated_assignment(&mut self, line: Line, node: &'a ast::StmtAnnAssign) {
        if let Some(value) = &node.value {
            self.expression(value);
            self.expression(&node.target);
        }
        match &*node.target {
            Expr::Name(name)
                if node.simple && !self.scope().kind.is_like_function() =>
            {
                self.annotate_variable(line, node, &name.id)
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
        self.emit(self.line(node), Pop);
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
        line: Line,
        node: &'a ast::StmtAnnAssign,
        name: &'a str,
    ) {
        if self.future.annotations {
            self.annotation(line, &node.annotation);
            let annotations = self.name("__annotations__");
            self.emit(line, LoadName(annotations));
            self.text(line, &self.mangle(name));
            return self.emit(line, SetItem);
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
            self.emit(line, load);
            self.number(line, number);
            self.emit_all(line, [SetAdd(1), Pop]);
        }
    }

    /// What a module or a class does before its first statement.
    pub fn prepare_annotations(&mut self, line: Line) {
        if self.scope().needs_cell[2] {
            let store = if self.scope().kind == Kind::Module {
                StoreName(self.name(CONDITIONAL))
            } else {
                StoreDeref(self.cell(CONDITIONAL, Home::Cell))
            };
            self.emit_all(line, [BuildSet(0), store]);
        }
        if self.future.annotations && self.scope().annotations.is_some() {
            self.emit(line, SetupAnnotations);
        }
    }

    /// Gives a class its function. A module gets it first, at the step `start`, so that it
    /// can be asked while it is still running.
    pub fn deferred_annotations(&mut self, start: usize, line: Line) {
        let deferred = std::mem::take(&mut self.draft.deferred);
        let Some((_, first)) =
            self.scope().annotations.filter(|_| !deferred.is_empty())
        else {
            return;
        };
        let (in_module, end) =
            (self.scope().kind == Kind::Module, self.draft.steps.len());
        let waiting = in_module.then(|| std::mem::take(&mut self.draft.notes));
        self.annotate(line, first, |this| {
            this.emit(line, BuildMap(0));
            deferred.iter().for_each(|one| this.add_annotation(line, one, in_module));
        });
        self.store(line, if in_module { "__annotate__" } else { "__annotate_func__" });
        if let Some(notes) = waiting {
            self.draft.steps[start..].rotate_left(end - start);
            self.draft.notes = notes;
        }
    }

    fn add_annotation(
        &mut self,
        first_line: Line,
        one: &Deferred<'a>,
        in_module: bool,
    ) {
        let (line, [skip]) = (self.line(one.node), self.labels());
        if let Some(number) = one.condition {
            self.number(line, number);
            if in_module {
                self.variable(line, CONDITIONAL, Load);
            } else {
                self.draft.free.insert(CONDITIONAL.into());
                self.class_cell(line, LoadDeref, CONDITIONAL);
            }
            self.emit_all(line, [In(false), JumpIfFalse(skip)]);
        }
        self.expression(&one.node.annotation);
        self.emit(line, Copy(2));
        self.text(line, &self.mangle(one.name));
        self.emit(first_line, SetItem);
        self.place(skip);
    }
}
