//! The `class` statement.

use ruff_python_ast::{self as ast, ExprContext::Load};

use super::Generator;
use crate::Instruction::*;
use crate::flow::Op;
use crate::source::{Line, NO_SPAN, Span};
use crate::symbols::{CLASS_DICT, Kind};
use crate::{Constant, MarkKind, Typing};

impl<'a> Generator<'a> {
    pub fn class(&mut self, span: Span, class: &'a ast::StmtClassDef) {
        self.decorated(span, &class.decorator_list, &class.name, |this, first_line| {
            let Some(parameters) = &class.type_params else {
                return this.build_class(span, first_line, class);
            };
            this.generic(span, first_line, &class.name, parameters, 0, |this| {
                this.type_parameters(parameters);
                this.store(span, ".type_params");
                this.build_class(span, first_line, class);
            });
        });
    }

    fn build_class(
        &mut self,
        span: Span,
        first_line: Line,
        class: &'a ast::StmtClassDef,
    ) {
        let child =
            self.child((Kind::Class, class.range), &class.name, first_line, |this| {
                this.class_body(Span::on(first_line), class)
            });
        self.emit_all(span, [LoadBuildClass, PushNull]);
        self.make_function(span, child, &[]);
        self.text(span, &class.name);
        let generic_base = class.type_params.as_ref().map(|_| ".generic_base");
        if let Some(name) = generic_base {
            self.variable(span, ".type_params", Load);
            self.emit(span, Typing(Typing::SubscriptGeneric));
            self.store(span, name);
        }
        self.check_keywords(class.keywords());
        self.arguments(span, 2, class.bases(), generic_base, class.keywords());
        self.mark(MarkKind::Class, &class.name);
    }

    fn class_body(&mut self, span: Span, class: &'a ast::StmtClassDef) {
        let [needs_class, needs_dict, _] = self.scope().needs_cell;
        self.variable(span, "__name__", Load);
        self.store(span, "__module__");
        self.text(span, &self.draft.code.qualname.clone());
        self.store(span, "__qualname__");
        self.number(span, span.first as usize);
        self.store(span, "__firstlineno__");
        if class.type_params.is_some() {
            self.variable(span, ".type_params", Load);
            self.store(span, "__type_params__");
        }
        if needs_dict {
            self.emit(span, LoadLocals);
            self.class_cell(span, StoreDeref, CLASS_DICT);
        }
        self.namespace_body(&class.body, span);
        let attributes = std::mem::take(&mut self.draft.static_attributes);
        self.texts(NO_SPAN, attributes);
        self.store(NO_SPAN, "__static_attributes__");
        if needs_dict {
            self.class_cell(NO_SPAN, Op::LoadCell, CLASS_DICT);
            self.store(NO_SPAN, "__classdictcell__");
        }
        if needs_class {
            self.class_cell(NO_SPAN, Op::LoadCell, "__class__");
            self.emit(NO_SPAN, Copy(1));
            self.store(NO_SPAN, "__classcell__");
        } else {
            self.constant(NO_SPAN, Constant::None);
        }
        self.emit(NO_SPAN, Return);
    }
}
