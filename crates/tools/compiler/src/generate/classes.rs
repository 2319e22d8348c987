//! The `class` statement.

use ruff_python_ast::{self as ast, ExprContext::Load};

use super::Generator;
use crate::Instruction::*;
use crate::flow::Op;
use crate::source::{Line, NO_LINE};
use crate::symbols::{CLASS_DICT, Kind};
use crate::{Constant, MarkKind, Typing};

impl<'a> Generator<'a> {
    pub fn class(&mut self, line: Line, class: &'a ast::StmtClassDef) {
        self.decorated(line, &class.decorator_list, &class.name, |this, first_line| {
            let Some(parameters) = &class.type_params else {
                return this.build_class(line, first_line, class);
            };
            this.generic(line, first_line, &class.name, parameters, 0, |this| {
                this.type_parameters(parameters);
                this.store(line, ".type_params");
                this.build_class(line, first_line, class);
            });
        });
    }

    fn build_class(
        &mut self,
        line: Line,
        first_line: Line,
        class: &'a ast::StmtClassDef,
    ) {
        let child =
            self.child((Kind::Class, class.range), &class.name, first_line, |this| {
                this.class_body(first_line, class)
            });
        self.emit_all(line, [LoadBuildClass, PushNull]);
        self.make_function(line, child, &[]);
        self.text(line, &class.name);
        let generic_base = class.type_params.as_ref().map(|_| ".generic_base");
        if let Some(name) = generic_base {
            self.variable(line, ".type_params", Load);
            self.emit(line, Typing(Typing::SubscriptGeneric));
            self.store(line, name);
        }
        self.check_keywords(class.keywords());
        self.arguments(line, 2, class.bases(), generic_base, class.keywords());
        self.mark(MarkKind::Class, &class.name);
    }

    fn class_body(&mut self, line: Line, class: &'a ast::StmtClassDef) {
        let [needs_class, needs_dict, _] = self.scope().needs_cell;
        self.variable(line, "__name__", Load);
        self.store(line, "__module__");
        self.text(line, &self.draft.code.qualname.clone());
        self.store(line, "__qualname__");
        self.number(line, line as usize);
        self.store(line, "__firstlineno__");
        if class.type_params.is_some() {
            self.variable(line, ".type_params", Load);
            self.store(line, "__type_params__");
        }
        if needs_dict {
            self.emit(line, LoadLocals);
            self.class_cell(line, StoreDeref, CLASS_DICT);
        }
        self.namespace_body(&class.body, line);
        let attributes = std::mem::take(&mut self.draft.static_attributes);
        self.texts(NO_LINE, attributes);
        self.store(NO_LINE, "__static_attributes__");
        if needs_dict {
            self.class_cell(NO_LINE, Op::LoadCell, CLASS_DICT);
            self.store(NO_LINE, "__classdictcell__");
        }
        if needs_class {
            self.class_cell(NO_LINE, Op::LoadCell, "__class__");
            self.emit(NO_LINE, Copy(1));
            self.store(NO_LINE, "__classcell__");
        } else {
            self.constant(NO_LINE, Constant::None);
        }
        self.emit(NO_LINE, Return);
    }
}
