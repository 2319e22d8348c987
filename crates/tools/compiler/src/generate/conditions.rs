//! Comparisons, `and`, `or` and `if`, for their values or only to decide a jump.

use ruff_python_ast::{self as ast, BoolOp, CmpOp, Expr, UnaryOp};

use super::Generator;
use crate::Instruction::{self, *};
use crate::flow::{Label, Op};
use crate::source::{NO_SPAN, Span};
use crate::{Comparison, MarkKind};

fn compare(operator: CmpOp) -> Instruction {
    match operator {
        CmpOp::Eq => Compare(Comparison::Eq),
        CmpOp::NotEq => Compare(Comparison::Ne),
        CmpOp::Lt => Compare(Comparison::Lt),
        CmpOp::LtE => Compare(Comparison::Le),
        CmpOp::Gt => Compare(Comparison::Gt),
        CmpOp::GtE => Compare(Comparison::Ge),
        CmpOp::Is => Is(false),
        CmpOp::IsNot => Is(true),
        CmpOp::In => In(false),
        CmpOp::NotIn => In(true),
    }
}

impl<'a> Generator<'a> {
    /// Jumps if the truth of `test` is `wanted`.
    pub fn jump_if(&mut self, test: &'a Expr, wanted: bool, target: Label) {
        let span = self.anchored(test);
        let jump = if wanted { JumpIfTrue(target) } else { JumpIfFalse(target) };
        match test {
            Expr::UnaryOp(unary) if unary.op == UnaryOp::Not => {
                self.jump_if(&unary.operand, !wanted, target)
            }
            Expr::BoolOp(logic) => {
                let (decisive, [end]) = (logic.op == BoolOp::Or, self.labels());
                let [earlier @ .., last] = &logic.values[..] else { return };
                for operand in earlier {
                    self.jump_if(
                        operand,
                        decisive,
                        if decisive == wanted { target } else { end },
                    );
                }
                self.jump_if(last, wanted, target);
                self.place(end);
            }
            Expr::If(choice) => {
                self.choice(choice, |this, arm| this.jump_if(arm, wanted, target))
            }
            Expr::Compare(chain) => {
                let [broken, end] = self.labels();
                self.links(span, chain, &[JumpIfFalse(broken)]);
                self.emit(span, jump);
                if chain.ops.len() > 1 {
                    self.emit(NO_SPAN, Jump(end));
                    self.place(broken);
                    self.emit(span, Pop);
                    self.emit_all(NO_SPAN, (!wanted).then_some(Loop(target)));
                    self.place(end);
                }
            }
            _ => {
                self.expression(test);
                self.operation(span, jump, test);
            }
        }
    }

    pub fn choice(&mut self, node: &'a ast::ExprIf, arm: impl Fn(&mut Self, &'a Expr)) {
        let [otherwise, end] = self.labels();
        self.jump_if(&node.test, false, otherwise);
        arm(self, &node.body);
        self.emit(NO_SPAN, Jump(end));
        self.place(otherwise);
        arm(self, &node.orelse);
        self.place(end);
    }

    pub fn logic(&mut self, span: Span, node: &'a ast::ExprBoolOp) {
        let ([earlier @ .., last], [end]) = (&node.values[..], self.labels()) else {
            return;
        };
        for operand in earlier {
            self.expression(operand);
            self.emit(span, Op::JumpKeeping(node.op == BoolOp::Or, end));
            self.mark(MarkKind::Operand, node);
            self.emit(span, Pop);
        }
        self.expression(last);
        self.place(end);
    }

    pub fn comparison(&mut self, span: Span, node: &'a ast::ExprCompare) {
        let [broken, end] = self.labels();
        self.links(span, node, &[Copy(1), JumpIfFalse(broken), Pop]);
        if node.ops.len() > 1 {
            self.emit(NO_SPAN, Jump(end));
            self.place(broken);
            self.emit_all(span, [Swap(2), Pop]);
            self.place(end);
        }
    }

    /// Each comparison of a chain. All but the last keep their right operand under their
    /// result, and are followed by `test`.
    fn links(&mut self, span: Span, node: &'a ast::ExprCompare, test: &[Instruction]) {
        self.expression(&node.left);
        for (index, (&operator, right)) in
            node.ops.iter().zip(&node.comparators).enumerate()
        {
            let goes_on = index + 1 < node.ops.len();
            self.expression(right);
            self.emit_all(span, [Swap(2), Copy(2)].into_iter().filter(|_| goes_on));
            self.operation(span, compare(operator), node);
            self.emit_all(span, test.iter().copied().filter(|_| goes_on));
        }
    }
}
