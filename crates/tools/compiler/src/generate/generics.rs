//! Type parameters, and the `type` statement.

use ruff_python_ast::{self as ast, Expr, TypeParam, TypeParams};
use ruff_text_size::{Ranged, TextRange};

use super::Generator;
use crate::Instruction::*;
use crate::source::{Line, NO_LINE};
use crate::symbols::Kind;
use crate::{Constant, FunctionPart, Typing};

impl<'a> Generator<'a> {
    /// Runs `write` in the scope of some type parameters, which is given so many
    /// arguments from the stack.
    pub fn generic(
        &mut self,
        line: Line,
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
                this.emit(NO_LINE, Return);
            },
        );
        self.make_function(line, child, &[]);
        match arguments {
            0 => self.emit_all(line, [PushNull, Call(0)]),
            _ => self.emit_all(line, [Swap(arguments + 1), Call(arguments - 1)]),
        }
    }

    /// Makes and binds each of them, and pushes a tuple of them all.
    pub fn type_parameters(&mut self, parameters: &'a TypeParams) {
        let mut needs_default = false;
        for parameter in parameters.iter() {
            let (line, name) = (self.line(parameter), parameter.name());
            self.text(line, name);
            let operation = match parameter {
                TypeParam::TypeVar(ast::TypeParamTypeVar {
                    bound: Some(bound),
                    ..
                }) => {
                    self.lazy_type(
                        self.line(&**bound),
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
            self.emit(line, Typing(operation));
            if let Some(default) = parameter.default() {
                self.lazy_type(
                    self.line(default),
                    (Kind::TypeVariable, default.range()),
                    name,
                    default,
                );
                self.emit(line, Typing(Typing::SetDefault));
                needs_default = true;
            } else if needs_default {
                let problem = "follows default type parameter";
                self.fail(
                    parameter,
                    format!("non-default type parameter '{name}' {problem}"),
                );
            }
            self.emit(line, Copy(1));
            self.store(line, name);
        }
        let line = parameters.first().map_or(NO_LINE, |first| self.line(first));
        self.emit(line, BuildTuple(parameters.len() as u32));
    }

    /// Pushes a function that works out a type when it is asked for.
    fn lazy_type(
        &mut self,
        line: Line,
        scope: (Kind, TextRange),
        name: &str,
        value: &'a Expr,
    ) {
        let format = self.folder.pool.add(Constant::Int(1.into()));
        self.constant(line, Constant::Tuple(vec![format]));
        let child =
            self.evaluator(scope, name, line, |this| this.type_expression(line, value));
        self.make_function(line, child, &[FunctionPart::Defaults]);
    }

    pub fn type_alias(&mut self, line: Line, alias: &'a ast::StmtTypeAlias) {
        let name = alias.name.as_name_expr().map_or("", |name| &name.id);
        let write = |this: &mut Self| {
            this.text(line, name);
            match &alias.type_params {
                Some(parameters) => this.type_parameters(parameters),
                None => this.constant(line, Constant::None),
            }
            this.lazy_type(line, (Kind::TypeAlias, alias.range), name, &alias.value);
            this.emit_all(line, [BuildTuple(3), Typing(Typing::TypeAlias)]);
        };
        match &alias.type_params {
            Some(parameters) => self.generic(line, line, name, parameters, 0, write),
            None => write(self),
        }
        self.store(line, name);
    }
}
