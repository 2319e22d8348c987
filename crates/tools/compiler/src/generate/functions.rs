//! `def` and `lambda`, and the decorators of any definition.

use ruff_python_ast::{self as ast, Decorator, Identifier, Parameters};

use super::Generator;
use super::literals::docstring;
use super::scope::{HAS_DOCSTRING, VARARGS, VARKEYWORDS};
use crate::Instruction::*;
use crate::flow::Note;
use crate::source::{Line, NO_SPAN, Span};
use crate::symbols::Kind;
use crate::{Constant, FunctionPart, MarkKind, Typing};

impl<'a> Generator<'a> {
    /// Binds a name to what `define` makes, once it is decorated. `define` is told the
    /// first line, which is a decorator's if there is one.
    pub fn decorated(
        &mut self,
        span: Span,
        decorators: &'a [Decorator],
        name: &Identifier,
        define: impl FnOnce(&mut Self, Line),
    ) {
        decorators.iter().for_each(|decorator| self.expression(&decorator.expression));
        define(
            self,
            decorators.first().map_or(span, |first| self.span(&first.expression)).first,
        );
        for decorator in decorators.iter().rev() {
            self.emit(self.anchored(&decorator.expression), Call(0));
            self.mark(MarkKind::Decorator, decorator);
        }
        if !decorators.is_empty() {
            let note = Note {
                is_decorated: true,
                ..self.note(MarkKind::Statement, name.range)
            };
            self.draft.notes.push(note);
        }
        self.store(span, name);
    }

    pub fn function(&mut self, span: Span, def: &'a ast::StmtFunctionDef) {
        self.decorated(span, &def.decorator_list, &def.name, |this, first_line| {
            let parts = this.defaults(span, &def.parameters);
            let Some(parameters) = &def.type_params else {
                return this.define(span, first_line, def, parts);
            };
            // The defaults are worked out here, and passed to the type parameters' scope.
            let count = parts.len() as u32;
            this.emit_all(span, (count == 2).then_some(Swap(2)));
            this.generic(span, first_line, &def.name, parameters, count, |this| {
                this.type_parameters(parameters);
                this.emit_all(span, (0..count).map(LoadFast));
                this.define(span, first_line, def, parts);
                this.emit_all(span, [Swap(2), Typing(Typing::SetFunctionParameters)]);
            });
        });
    }

    fn define(
        &mut self,
        span: Span,
        first_line: Line,
        def: &'a ast::StmtFunctionDef,
        mut parts: Vec<FunctionPart>,
    ) {
        parts.extend(self.signature_annotations(span, def));
        let child =
            self.child((Kind::Function, def.range), &def.name, first_line, |this| {
                this.signature(&def.parameters);
                let mut body = &def.body[..];
                if let Some(text) = docstring(body) {
                    let id = this.folder.pool.add(Constant::Str(text));
                    this.draft.first_constant = Some(Some(id));
                    this.draft.code.flags |= HAS_DOCSTRING;
                    body = &body[1..];
                }
                this.body(body);
                this.constant(NO_SPAN, Constant::None);
                this.emit(NO_SPAN, Return);
            });
        self.make_function(span, child, &parts);
    }

    pub fn lambda(&mut self, span: Span, lambda: &'a ast::ExprLambda) {
        let parameters = lambda.parameters.as_deref();
        let parts = parameters.map_or(Vec::new(), |all| self.defaults(span, all));
        let child =
            self.child((Kind::Lambda, lambda.range), "<lambda>", span.first, |this| {
                parameters.into_iter().for_each(|all| this.signature(all));
                this.expression(&lambda.body);
                this.emit(this.span(&*lambda.body), Return);
            });
        self.make_function(span, child, &parts);
    }

    fn signature(&mut self, parameters: &Parameters) {
        let code = &mut self.draft.code;
        code.positional_only = parameters.posonlyargs.len() as u32;
        code.positional = code.positional_only + parameters.args.len() as u32;
        code.keyword_only = parameters.kwonlyargs.len() as u32;
        code.flags |= if parameters.vararg.is_some() { VARARGS } else { 0 };
        code.flags |= if parameters.kwarg.is_some() { VARKEYWORDS } else { 0 };
    }

    /// Pushes the tuple of defaults and the dictionary of them, if there are any for each.
    fn defaults(
        &mut self,
        span: Span,
        parameters: &'a Parameters,
    ) -> Vec<FunctionPart> {
        let mut parts = Vec::new();
        let positional = parameters.posonlyargs.iter().chain(&parameters.args);
        let defaults = positional.filter_map(|parameter| parameter.default());
        if let count @ 1.. = defaults.map(|default| self.expression(default)).count() {
            self.emit(span, BuildTuple(count as u32));
            parts.push(FunctionPart::Defaults);
        }
        let mut count = 0;
        for parameter in &parameters.kwonlyargs {
            if let Some(default) = parameter.default() {
                self.text(span, &self.mangle(parameter.name()));
                self.expression(default);
                count += 1;
            }
        }
        if count > 0 {
            self.emit(span, BuildMap(count));
            parts.push(FunctionPart::KeywordDefaults);
        }
        parts
    }
}
