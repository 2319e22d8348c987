//! What `def` and `class` need, and the objects behind type parameters.

use compiler::{FunctionPart, Typing};

use super::optional_item;
use crate::evaluate::function_for;
use crate::import::import_module;
use crate::prelude::*;

/// Makes or changes one of `typing`'s objects. It is given the operands, deepest first.
pub static TYPING: Hook<fn(Typing, &[&PyObject]) -> PyResult> =
    Hook::new(|_, _| unsupported!("type parameters"));

const CO_HAS_DOCSTRING: u32 = 0x400_0000;

/// The docstring of a function that has this code.
pub fn docstring_of(code: &CodeInfo) -> Option<Owned> {
    let routine =
        routine_of(code).filter(|_| code.label.flags & CO_HAS_DOCSTRING != 0)?;
    routine.constants.first().cloned()
}

impl Machine<'_> {
    pub(super) fn make_function(&self, child: u32) -> PyResult {
        let code = &self.routine.children[child as usize];
        function_for(code, self.frame.function.globals()?).map(Owned::into_object)
    }

    pub(super) fn set_function_part(&mut self, part: FunctionPart) -> PyResult<()> {
        let (made, value) = (self.pop_owned(), self.pop_owned());
        let function = cast::<Function>(&made)?;
        match part {
            FunctionPart::Defaults => {
                function.func_defaults.set(cast::<PyTupleObject>(&value)?.new_ref())
            }
            FunctionPart::KeywordDefaults => {
                function.func_kwdefaults.set(cast::<PyDictObject>(&value)?.new_ref())
            }
            FunctionPart::Closure => function.base.func_closure.set(value),
            FunctionPart::Annotations => function.func_annotations.set(value),
            FunctionPart::Annotate => {
                let owner = str_of(&or_none(&function.base.func_qualname))?;
                let name = string(format!("{owner}.__annotate__"));
                cast::<PyFunctionObject>(&value)?.func_qualname.set(name);
                function.func_annotate.set(value);
            }
        }
        self.push(made);
        Ok(())
    }

    pub(super) fn build_class_function(&self) -> PyResult {
        optional_item(self.frame.function.builtins(), intern("__build_class__"))?
            .ok_or_else(|| PyErr::new(&NAME_ERROR, "__build_class__ not found"))
    }

    pub(super) fn typing(&mut self, operation: Typing) -> PyResult<()> {
        use Typing::{ParamSpec, SubscriptGeneric, TypeAlias, TypeVar, TypeVarTuple};
        let count = match operation {
            TypeVar | ParamSpec | TypeVarTuple | SubscriptGeneric | TypeAlias => 1,
            _ => 2,
        };
        let operands = Vec::from_iter((1..=count).rev().map(|down| self.peek(down)));
        if operation == Typing::SetFunctionParameters {
            cast::<Function>(operands[0])?.func_typeparams.set(operands[1].new_ref());
            return self.done(1, Ok(()));
        }
        self.answer(count, TYPING.get()(operation, &operands))
    }

    pub(super) fn display(&mut self) -> PyResult<()> {
        let hook = get_attr(&*import_module("sys")?, "displayhook")?;
        self.done(1, call(&hook, &[self.peek(1)]).map(drop))
    }
}
