//! What is legal and probably a mistake: the reasons for a `SyntaxWarning`.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{
    self as ast, CmpOp, Expr, ExprContext, InterpolatedStringElements, Number, Stmt,
};
use ruff_text_size::{Ranged, TextRange, TextSize};

use crate::parse::{Tree, numbers};
use crate::source::{Line, Source};

/// The stage of CPython that notices, which decides the order of the warnings.
#[derive(Eq, Ord, PartialEq, PartialOrd)]
enum Stage {
    /// It goes through the text in order, and has got this far.
    Parser(TextSize),
    Preprocessor,
    Generator,
}

struct Finder<'a> {
    source: &'a Source<'a>,
    found: Vec<(Stage, Line, String)>,
    /// Whether a `return` here would leave a `finally` block.
    return_leaves: bool,
    /// The same for `break` and `continue`.
    break_leaves: bool,
}

/// Each warning's line and message, in the order that CPython gives them.
pub fn find(source: &Source, tree: &Tree) -> Vec<(Line, String)> {
    let mut finder =
        Finder { source, found: Vec::new(), return_leaves: false, break_leaves: false };
    crate::parse::walk(&mut finder, tree.syntax());
    for token in tree.tokens() {
        if let Some(Ok(message)) = numbers::run_on(source, token) {
            finder.warn(Stage::Parser(token.start()), token.start(), message);
        }
    }
    finder.found.sort_by(|a, b| a.0.cmp(&b.0));
    finder.found.into_iter().map(|(_, line, message)| (line, message)).collect()
}

/// The type of an expression's value, if its form alone says.
fn evident_type(expr: &Expr) -> Option<&'static str> {
    Some(match expr {
        Expr::Tuple(_) => "tuple",
        Expr::List(_) | Expr::ListComp(_) => "list",
        Expr::Dict(_) | Expr::DictComp(_) => "dict",
        Expr::Set(_) | Expr::SetComp(_) => "set",
        Expr::Generator(_) => "generator",
        Expr::Lambda(_) => "function",
        Expr::TString(_) => "string.templatelib.Template",
        Expr::StringLiteral(_) | Expr::FString(_) => "str",
        Expr::BytesLiteral(_) => "bytes",
        Expr::BooleanLiteral(_) => "bool",
        Expr::NoneLiteral(_) => "NoneType",
        Expr::EllipsisLiteral(_) => "ellipsis",
        Expr::NumberLiteral(number) => match number.value {
            Number::Int(_) => "int",
            Number::Float(_) => "float",
            Number::Complex { .. } => "complex",
        },
        _ => return None,
    })
}

/// Whether it is a literal that need not be the same object as an equal value.
fn has_no_identity(expr: &Expr) -> bool {
    match expr {
        Expr::Tuple(tuple) => tuple.iter().all(Expr::is_literal_expr),
        _ => matches!(
            expr,
            Expr::StringLiteral(_) | Expr::BytesLiteral(_) | Expr::NumberLiteral(_)
        ),
    }
}

/// The first backslash that starts no proper escape: its place, its text and its kind.
fn bad_escape(text: &str, is_bytes: bool) -> Option<(usize, &str, &'static str)> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('\\')?;
        let rest = &text[at + 1..];
        let next = rest.chars().next()?;
        let octal = rest.get(..3).filter(|digits| {
            u32::from_str_radix(digits, 8).is_ok_and(|value| value > 0o377)
        });
        if let Some(digits) = octal {
            return Some((at, digits, "octal escape"));
        }
        let is_proper = "\n\\'\"abfnrtvx01234567".contains(next)
            || !is_bytes && "NuU".contains(next)
            || !next.is_ascii();
        if !is_proper {
            return Some((at, &rest[..1], "escape"));
        }
        from = at + 1 + next.len_utf8();
    }
}

impl Finder<'_> {
    fn warn(&mut self, stage: Stage, at: TextSize, message: String) {
        self.found.push((stage, self.source.line_at(at), message));
    }

    fn check_escapes(&mut self, range: TextRange, is_bytes: bool) {
        if let Some((at, escape, kind)) = bad_escape(self.source.of(range), is_bytes) {
            let message = format!(
                "\"\\{escape}\" is an invalid {kind} sequence. Such sequences will not work \
                 in the future. Did you mean \"\\\\{escape}\"? A raw string is also an option."
            );
            let at = range.start() + TextSize::new(at as u32);
            self.warn(Stage::Parser(at), at, message);
        }
    }

    fn check_pieces(&mut self, pieces: &InterpolatedStringElements, is_raw: bool) {
        for piece in pieces.literals().filter(|_| !is_raw) {
            self.check_escapes(piece.range, false);
        }
    }

    fn within(&mut self, body: &[Stmt], leaves: (bool, bool)) {
        let outside = (self.return_leaves, self.break_leaves);
        (self.return_leaves, self.break_leaves) = leaves;
        self.visit_body(body);
        (self.return_leaves, self.break_leaves) = outside;
    }

    fn check_loop(&mut self, heads: &[&Expr], body: &[Stmt], otherwise: &[Stmt]) {
        heads.iter().for_each(|head| self.visit_expr(head));
        self.within(body, (self.return_leaves, false));
        self.visit_body(otherwise);
    }

    fn check_leaving(&mut self, statement: &Stmt, word: &str, leaves: bool) {
        if leaves {
            let message = format!("'{word}' in a 'finally' block");
            self.warn(Stage::Preprocessor, statement.start(), message);
        }
    }
}

fn mistaken_identity(compare: &ast::ExprCompare) -> Option<String> {
    let lefts = [&*compare.left].into_iter().chain(&compare.comparators);
    lefts.zip(&compare.comparators).zip(&compare.ops).find_map(|((left, right), op)| {
        let (written, meant) = match op {
            CmpOp::Is => ("is", "=="),
            CmpOp::IsNot => ("is not", "!="),
            _ => return None,
        };
        let ty =
            evident_type([left, right].into_iter().find(|it| has_no_identity(it))?)?;
        Some(format!("\"{written}\" with '{ty}' literal. Did you mean \"{meant}\"?"))
    })
}

/// What will go wrong with a call or a subscript that was meant as two items.
fn missed_comma(expr: &Expr) -> Option<String> {
    let fault = match expr {
        Expr::Call(call) => {
            let ty = evident_type(&call.func).filter(|&ty| ty != "function")?;
            format!("'{ty}' object is not callable")
        }
        Expr::Subscript(item) if item.ctx == ExprContext::Load => {
            match evident_type(&item.value)? {
                "dict" => return None,
                ty @ ("str" | "bytes" | "tuple" | "list") => {
                    let index = evident_type(&item.slice)
                        .filter(|index| !["int", "bool"].contains(index))?;
                    format!("{ty} indices must be integers or slices, not {index}")
                }
                ty => format!("'{ty}' object is not subscriptable"),
            }
        }
        _ => return None,
    };
    Some(fault + "; perhaps you missed a comma?")
}

impl<'a> Visitor<'a> for Finder<'_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Try(block) => {
                self.visit_body(&block.body);
                block.handlers.iter().for_each(|each| self.visit_except_handler(each));
                self.visit_body(&block.orelse);
                return self.within(&block.finalbody, (true, true));
            }
            Stmt::For(it) => {
                return self.check_loop(&[&it.iter, &it.target], &it.body, &it.orelse);
            }
            Stmt::While(it) => {
                return self.check_loop(&[&it.test], &it.body, &it.orelse);
            }
            Stmt::FunctionDef(function) => {
                function.decorator_list.iter().for_each(|it| self.visit_decorator(it));
                self.visit_parameters(&function.parameters);
                return self.within(&function.body, (false, false));
            }
            Stmt::Return(_) => {
                self.check_leaving(statement, "return", self.return_leaves)
            }
            Stmt::Break(_) => self.check_leaving(statement, "break", self.break_leaves),
            Stmt::Continue(_) => {
                self.check_leaving(statement, "continue", self.break_leaves);
            }
            Stmt::Assert(it)
                if it.test.as_tuple_expr().is_some_and(|t| !t.is_empty()) =>
            {
                let message = "assertion is always true, perhaps remove parentheses?";
                self.warn(Stage::Generator, it.start(), message.into());
            }
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        let identity = expr.as_compare_expr().and_then(mistaken_identity);
        if let Some(message) = identity.or_else(|| missed_comma(expr)) {
            self.warn(Stage::Generator, expr.start(), message);
        }
        visitor::walk_expr(self, expr);
    }

    fn visit_string_literal(&mut self, literal: &'a ast::StringLiteral) {
        if !literal.flags.prefix().is_raw() {
            self.check_escapes(literal.range, false);
        }
    }

    fn visit_bytes_literal(&mut self, literal: &'a ast::BytesLiteral) {
        if !literal.flags.prefix().is_raw() {
            self.check_escapes(literal.range, true);
        }
    }

    fn visit_f_string(&mut self, string: &'a ast::FString) {
        self.check_pieces(&string.elements, string.flags.prefix().is_raw());
        visitor::walk_f_string(self, string);
    }

    fn visit_t_string(&mut self, string: &'a ast::TString) {
        self.check_pieces(&string.elements, string.flags.prefix().is_raw());
        visitor::walk_t_string(self, string);
    }
}
