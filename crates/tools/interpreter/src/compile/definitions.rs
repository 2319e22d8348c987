//! `def`, `lambda` and `class`.

use ruff_python_ast::{self as ast, Stmt};

use super::scope::Kind;
use super::statement::simple;
use super::survey::{self, Survey};
use super::{Compiled, Compiler};
use crate::prelude::*;
use crate::runtime::arguments::{OwnedArgs, Parameters};
use crate::runtime::block::Block;
use crate::runtime::calls::call_owned;
use crate::runtime::class_statement::run_class_statement;
use crate::runtime::frame::{Code, Eval, Exec, Flow, Frame};
use crate::runtime::function::closure;
use crate::runtime::function::new_function;
use crate::runtime::pins::calling_back;

/// As CPython's compiler leaves it: tabs expanded, and the common indentation gone.
fn clean_docstring(text: &str) -> String {
    let expand = |line: &str| {
        line.split_inclusive('\t').fold(String::new(), |done, part| {
            match part.strip_suffix('\t') {
                Some(part) => format!(
                    "{done}{part}{}",
                    " ".repeat(8 - (done.chars().count() + part.chars().count()) % 8)
                ),
                None => done + part,
            }
        })
    };
    let lines: Vec<_> = text.split('\n').map(expand).collect();
    let indent = |line: &String| line.len() - line.trim_start_matches(' ').len();
    let margin = lines[1..]
        .iter()
        .filter(|line| indent(line) < line.len())
        .map(indent)
        .min()
        .unwrap_or(0);
    let cut = |(i, line): (usize, &String)| {
        line[indent(line).min(if i == 0 { usize::MAX } else { margin })..].to_owned()
    };
    lines.iter().enumerate().map(cut).collect::<Vec<_>>().join("\n")
}

impl Compiler<'_> {
    pub fn docstring(&mut self, body: &[Stmt]) -> Option<Owned> {
        let text = body.first()?.as_expr_stmt()?.value.as_string_literal_expr()?;
        Some(self.shared(string(clean_docstring(text.value.to_str()))))
    }

    pub fn lambda(&mut self, node: &ast::ExprLambda) -> Compiled<Eval> {
        let (none, survey) =
            (ast::Parameters::default(), survey::of_expressions([&*node.body]));
        self.function(
            ("<lambda>", self.line(node)),
            node.parameters.as_deref().unwrap_or(&none),
            None,
            survey,
            |compiler| {
                let (value, line) =
                    (compiler.expression(&node.body)?, compiler.line(node));
                Ok(Block::single(
                    line,
                    Box::new(move |frame| value(frame).map(Flow::Return)),
                ))
            },
        )
    }

    pub fn def(&mut self, node: &ast::StmtFunctionDef) -> Compiled<Exec> {
        if node.is_async || node.type_params.is_some() {
            return self.unsupported(
                node,
                if node.is_async { "async" } else { "type parameters" },
            );
        }
        let (doc, survey) = (self.docstring(&node.body), survey::of_body(&node.body));
        let function = self.function(
            (&node.name, self.line(node)),
            &node.parameters,
            doc,
            survey,
            |compiler| compiler.block(&node.body),
        )?;
        let function: Eval = match self.annotate_function(node) {
            Some(annotate) => Box::new(move |frame| {
                let new = function(frame)?;
                closure(&new)?.annotate.set(annotate(frame)?);
                Ok(new)
            }),
            None => function,
        };
        self.decorated(&node.name, &node.decorator_list, function)
    }

    fn function(
        &mut self,
        (name, line): (&str, u32),
        list: &ast::Parameters,
        doc: Option<Owned>,
        survey: Survey,
        body: impl FnOnce(&mut Self) -> Compiled<Block>,
    ) -> Compiled<Eval> {
        let positional: Vec<_> = list.posonlyargs.iter().chain(&list.args).collect();
        let defaults = positional.iter().filter_map(|p| p.default.as_deref());
        let defaults =
            defaults.map(|node| self.expression(node)).collect::<Compiled<Vec<_>>>()?;
        let mut keyword_defaults = Vec::new();
        for (parameter, default) in
            list.kwonlyargs.iter().filter_map(|p| Some((p.name(), p.default.as_ref()?)))
        {
            keyword_defaults
                .push((intern(&self.mangled(parameter)), self.expression(default)?));
        }
        let named =
            positional.iter().copied().chain(&list.kwonlyargs).map(|p| p.name());
        let names: Vec<_> = named
            .chain(list.vararg.iter().chain(&list.kwarg).map(|p| &p.name))
            .collect();
        if let Some((_, name)) = names.iter().enumerate().find(|(i, name)| {
            names[..*i].iter().any(|n| self.mangled(n) == self.mangled(name))
        }) {
            return self.syntax_error(
                *name,
                &format!("duplicate argument '{name}' in function definition"),
            );
        }
        self.enter(
            Kind::Function,
            name,
            &names.iter().map(|name| name.as_str()).collect::<Vec<_>>(),
            survey,
        )?;
        let body = body(self)?;
        let parameters = Parameters {
            positional_only: list.posonlyargs.len(),
            positional: positional.len(),
            keyword_only: list.kwonlyargs.len(),
            star_args: list.vararg.is_some(),
            star_kwargs: list.kwarg.is_some(),
        };
        let code = Rc::new(self.leave(line, body, parameters));
        Ok(Box::new(move |frame| {
            let defaults = defaults
                .iter()
                .map(|value| value(frame))
                .collect::<PyResult<Vec<_>>>()?;
            let defaults = Some(defaults).filter(|values| !values.is_empty());
            let by_name =
                (!keyword_defaults.is_empty()).then(PyDictObject::new).transpose()?;
            for (dict, (name, value)) in by_name.iter().cycle().zip(&keyword_defaults) {
                dict.insert(name, &*value(frame)?)?;
            }
            let (function, closure) = new_function(frame, &code)?;
            closure.defaults.set(
                defaults
                    .map(|values| PyTupleObject::new(&TUPLE_TYPE, borrow_all(&values)))
                    .transpose()?,
            );
            closure.keyword_defaults.set(by_name);
            function.func_doc.set(doc.clone());
            Ok(function.into_object())
        }))
    }

    /// Works out the decorators, makes the thing, applies them inside out, and binds it.
    fn decorated(
        &mut self,
        name: &str,
        decorators: &[ast::Decorator],
        make: Eval,
    ) -> Compiled<Exec> {
        let decorator = |node: &ast::Decorator| {
            Ok((self.expression(&node.expression)?, self.site(node, "call_with")))
        };
        let decorators =
            decorators.iter().map(decorator).collect::<Compiled<Vec<_>>>()?;
        let store = self.store_name(name);
        let binding = format!("{name} = (what the decorator returned)");
        Ok(simple(move |frame| {
            let callables = decorators
                .iter()
                .map(|(decorator, _)| decorator(frame))
                .collect::<PyResult<Vec<_>>>()?;
            let mut value = make(frame)?;
            for (callable, (_, site)) in callables.into_iter().zip(&decorators).rev() {
                let mut args = OwnedArgs::default();
                args.positional.push(value);
                value =
                    site.run("Apply", &[], || call_owned(callable, &mut args, false))?;
            }
            if is_tracing() && !decorators.is_empty() {
                return crate::trace::statement(&binding, || store(frame, Some(value)));
            }
            store(frame, Some(value))
        }))
    }

    pub fn class(&mut self, node: &ast::StmtClassDef) -> Compiled<Exec> {
        if node.type_params.is_some() {
            return self.unsupported(node, "type parameters");
        }
        let header = self.arguments(node.bases(), node.keywords(), false)?;
        let (name, site) =
            (node.name.to_string(), self.site(&node.name, "build_class"));
        let (code, class_cell) = self.class_body(node)?;
        let make: Eval = Box::new(move |frame| {
            let run_body = |namespace: &PyObject| {
                let locals = code.blank_locals();
                code.connect(&locals, &*frame.cells_for(&code)?)?;
                let cell = class_cell.and_then(|i| locals[i].get());
                let body = Frame::new(&code, &locals, frame.globals, Some(namespace));
                let outcome = calling_back(|| body.run(|body| code.body.run(body)));
                body.finish();
                outcome.map(|_| cell)
            };
            let mut args = OwnedArgs::default();
            header.gather(frame, intern("__build_class__()"), &mut args)?;
            args.lend(|header| {
                site.run("Make the class", &[], || {
                    run_class_statement(&name, header, run_body)
                })
            })
        });
        self.decorated(&node.name, &node.decorator_list, make)
    }

    /// The body, with the names that CPython's compiler binds before it and after it.
    fn class_body(
        &mut self,
        node: &ast::StmtClassDef,
    ) -> Compiled<(Code, Option<usize>)> {
        let survey = survey::of_body(&node.body);
        let (annotated, has_def) = (survey.has_annotation, survey.has_def);
        self.enter(Kind::Class, &node.name, &[], survey)?;
        let (module, qualname) = (
            self.load_name("__name__", self.line(node)),
            string(&*self.scope().qualname),
        );
        let mut before = vec![
            ("__qualname__", qualname),
            ("__firstlineno__", int(self.line(node).into())),
        ];
        before.extend(self.docstring(&node.body).map(|doc| ("__doc__", doc)));
        let body = self.block(&node.body)?;
        let annotate = annotated.then(|| self.annotate_class(&node.body));
        let mut names = std::mem::take(&mut self.scope().static_attributes);
        names.sort_unstable();
        names.dedup();
        let attributes = tuple(names.iter().map(string).collect::<Vec<_>>());
        let (attributes, class_cell) =
            (self.shared(attributes), self.scope().class_cell());
        let whole = simple(move |frame| {
            let bind = |name, value: &PyObject| {
                set_item(frame.namespace.unwrap_or(&NONE), intern(name), value)
            };
            bind("__module__", &*module(frame)?)?;
            before.iter().try_for_each(|(name, value)| bind(name, value))?;
            body.run(frame)?;
            if let Some(annotate) = &annotate {
                bind("__annotate_func__", &*annotate(frame)?)?;
            }
            bind("__static_attributes__", &attributes)?;
            if annotated || has_def {
                // This is a cycle, until a class is made from the namespace.
                let cell = new_cell(None)?;
                cell.ob_ref.set(frame.namespace.map(PyObject::new_ref));
                bind("__classdictcell__", cell.as_object())?;
            }
            class_cell
                .map_or(Ok(()), |i| bind("__classcell__", &*filled(&frame.locals[i])?))
        });
        let line = self.line(node);
        Ok((
            self.leave(line, Block::single(line, whole), Parameters::default()),
            class_cell,
        ))
    }
}
