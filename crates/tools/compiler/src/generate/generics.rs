//! Type parameters, and the `type` statement.

use ruff_python_ast::{self as ast, Expr, TypeParam, TypeParams};
use ruff_text_size::{Ranged, TextRange};

use super::Generator;
use crate::Instruction::*;
use crate::source::{Line, NO_SPAN, Span};
use crate::symbols::Kind;
use crate::{Constant, FunctionPart, Typing};

impl<'a> Generator<'a> {
    /// Runs `write` in the scope of some type parameters, which is given so many
    /// arguments from the stack.
    pub fn generic(
        &mut self,
        span: Span,
        first_line: Line,
        name: &str,
        parameters: &TypeParams,
        arguments: u32,
        write: impl FnOnce(&mut Self),
    ) {
        let name = format!("<generic parameters of {name}>");
        let child = self.child(
            (Kind::TypeParameters, parameters.range),
            &name,
            first_line,
            |this| {
                this.draft.code.positional = arguments;
                write(this);
                this.emit(NO_SPAN, Return);
            },
        );
        self.make_function(span, child, &[]);
        match arguments {
            0 => self.emit_all(span, [PushNull, Call(0)]),
            _ => self.emit_all(span, [Swap(arguments + 1), Call(arguments - 1)]),
        }
    }

    /// Makes and binds each of them, and pushes a tuple of them all.
    pub fn type_parameters(&mut self, parameters: &'a TypeParams) {
        let mut needs_default = false;
        for parameter in parameters.iter() {
            let (span, name) = (self.span(parameter), parameter.name());
            self.text(span, name);
            let operation = match parameter {
                TypeParam::TypeVar(ast::TypeParamTypeVar {
                    bound: Some(bound),
                    ..
                }) => {
                    self.lazy_type(
                        self.span(&**bound),
                        (Kind::TypeVariable, bound.range()),
                        name,
                        bound,
                    );
                    match **bound {
                        Expr::Tuple(_) => Typing::TypeVarWithConstraints,
                        _ => Typing::TypeVarWithBound,
                    }
                }
                TypeParam::TypeVar(_) => Typing::TypeVar,
                TypeParam::TypeVarTuple(_) => Typing::TypeVarTuple,
                TypeParam::ParamSpec(_) => Typing::ParamSpec,
            };
            self.emit(span, Typing(operation));
            if let Some(default) = parameter.default() {
                self.lazy_type(
                    self.span(default),
                    (Kind::TypeVariable, default.range()),
                    name,
                    default,
                );
                self.emit(span, Typing(Typing::SetDefault));
                needs_default = true;
            } else if needs_default {
                let problem = "follows default type parameter";
                self.fail(
                    parameter,
                    format!("non-default type parameter '{name}' {problem}"),
                );
            }
            self.emit(span, Copy(1));
            self.store(span, name);
        }
        let span = parameters.first().map_or(NO_SPAN, |first| self.span(first));
        self.emit(span, BuildTuple(parameters.len() as u32));
    }

    /// Pushes a function that works out a type when it is asked for.
    fn lazy_type(
        &mut self,
        span: Span,
        scope: (Kind, TextRange),
        name: &str,
        value: &'a Expr,
    ) {
        let format = self.folder.pool.add(Constant::Int(1.into()));
        self.constant(span, Constant::Tuple(vec![format]));
        let child =
            self.evaluator(scope, name, span, |this| this.type_expression(span, value));
        self.make_function(span, child, &[FunctionPart::Defaults]);
    }

    pub fn type_alias(&mut self, span: Span, alias: &'a ast::StmtTypeAlias) {
        let name = alias.name.as_name_expr().map_or("", |name| &name.id);
        let write = |this: &mut Self| {
            this.text(span, name);
            match &alias.type_params {
                Some(parameters) => this.type_parameters(parameters),
                None => this.constant(span, Constant::None),
            }
            this.lazy_type(span, (Kind::TypeAlias, alias.range), name, &alias.value);
            this.emit_all(span, [BuildTuple(3), Typing(Typing::TypeAlias)]);
        };
        match &alias.type_params {
            Some(parameters) => {
                self.generic(span, span.first, name, parameters, 0, write)
            }
            None => write(self),
        }
        self.store(span, name);
    }
}
