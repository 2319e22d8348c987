use special_methods::*;

/// `a + b`, for instances of classes.
#[cfg(not(test))]
pub fn add(a: &PyObject, b: &PyObject) -> PyResult {
    let (left, right) = (type_of(a), type_of(b));
    let attempts = Vec::from([(a, "__add__", b), (b, "__radd__", a)]);
    first_answer(attempts)?.ok_or_else(|| unsupported_operands("+", a, b))
}
#[cfg(test)]
pub fn add(a: &PyObject, b: &PyObject) -> PyResult {
    let (left, right) = (type_of(a), type_of(b));
    let mut attempts = Vec::from([(a, "__add__", b), (b, "__radd__", a)]);
    if right.is(left) {
        attempts.pop();
    } else if right.is_subtype(left) {
        let name = intern("__radd__");
        let overridden = match (type_lookup(right, name)?, type_lookup(left, name)?) {
            (Some(own), Some(theirs)) => !own.is(&theirs),
            (own, _) => own.is_some(),
        };
        if overridden {
            attempts.reverse();
        }
    }
    first_answer(attempts)?.ok_or_else(|| unsupported_operands("+", a, b))
}

/// An operand, the name of its method, and the other operand.
type Attempt<'a> = (&'a PyObject, &'static str, &'a PyObject);

/// Makes each attempt in turn, until a method exists and does not decline.
fn first_answer(attempts: Vec<Attempt>) -> PyResult<Option<Owned>> {
    for (this, name, other) in attempts {
        if let Some(method) = lookup_special(this, name)?
            && let Some(answer) = answered(call(&method, &[other])?)
        {
            return Ok(Some(answer));
        }
    }
    Ok(None)
}
