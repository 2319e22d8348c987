//! A bound, a default or an alias's value, which may be worked out when first asked for.

use built_ins::values::generic_alias::type_name;

use crate::prelude::*;

pub struct Lazy<'a> {
    pub value: &'a Field,
    pub function: &'a Field,
}

native_type! { EVALUATOR = c"_typing._ConstEvaluator", struct Evaluator { value } }

/// The numbers of `annotationlib.Format`.
const VALUE: i64 = 1;
const STRING: i64 = 4;

impl Lazy<'_> {
    pub fn get(&self) -> PyResult<Option<Owned>> {
        if let (None, Some(function)) = (self.value.get(), self.function.get()) {
            self.value.set(call(&function, &[&int(VALUE)])?);
        }
        Ok(self.value.get())
    }

    pub fn is_given(&self) -> bool {
        self.value.get().or(self.function.get()).is_some()
    }

    /// Something to call with a format, or `None`.
    pub fn evaluator(&self) -> PyResult {
        match (self.function.get(), self.value.get()) {
            (None, Some(value)) => constant(value),
            (function, _) => Ok(function.unwrap_or_else(none)),
        }
    }
}

/// An evaluator for what is known already.
pub fn constant(value: Owned) -> PyResult {
    Evaluator::blank().inspect(|new| new.value.set(value)).map(Owned::into_object)
}

fn evaluate(obj: &PyObject, args: Args) -> PyResult {
    let value = filled(&cast::<Evaluator>(obj)?.value)?;
    let [format] = args.exactly("constevaluator.__call__")?;
    match downcast::<PyTupleObject>(&value) {
        _ if word(format)? != STRING => Ok(value),
        Some(row) => {
            let names = row.items().iter().map(|item| type_name(item));
            Ok(string(format!("({})", names.collect::<PyResult<Vec<_>>>()?.join(", "))))
        }
        None => type_name(&value).map(string),
    }
}

pub fn install() {
    let ty = Evaluator::install();
    ty.tp_call.set(evaluate);
    ty.tp_repr.set(|obj| {
        Ok(format!(
            "<constevaluator {}>",
            repr(&*filled(&cast::<Evaluator>(obj)?.value)?)?
        ))
    });
}
