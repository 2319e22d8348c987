//! Chapter 11, as statements about Python. The expected values are CPython 3.14's.

mod arguments;
mod cells;
mod exceptions;
mod generators;
mod safe_code;

use std::cell::RefCell;
use std::rc::Rc;

use frames::{VariableKind::Local, *};

/// What has happened, in order.
#[derive(Clone, Default)]
struct Log(Rc<RefCell<Vec<&'static str>>>);

impl Log {
    fn note(&self, event: &'static str) {
        self.0.borrow_mut().push(event);
    }

    /// The events since the last time of asking.
    fn read(&self) -> Vec<&'static str> {
        self.0.take()
    }

    /// An object that notes `name` when it dies.
    fn mortal(&self, name: &'static str) -> PyResult {
        let log = self.clone();
        let del = def("__del__", ["self"], move |_| {
            log.note(name);
            Ok(none())
        });
        call(&*new_class("Mortal", &[], &[("__del__", &del)])?, &[])
    }
}

/// `def f(parameters): body`.
fn define(
    parameters: &[&str],
    body: impl Fn(&Rc<Frame>) -> PyResult + 'static,
) -> PyResult {
    let variables = Vec::from_iter(parameters.iter().map(|&name| (name, Local)));
    let code = CodeInfo::written("f", variables.len(), &variables, move |frame, _| {
        body(frame).map(Exit::Return)
    });
    Ok(code.define()?.into_object())
}

/// The generator from calling a function with one parameter.
fn generator(
    argument: Owned,
    body: impl Fn(&Rc<Frame>, PyResult) -> PyResult<Exit> + 'static,
) -> PyResult<Owned<PyGenObject>> {
    let code = CodeInfo::written("g", 1, &[("x", Local)], body);
    let function = CodeInfo { suspends: true, ..code }.define()?;
    Ok(cast::<PyGenObject>(&*call(function.as_object(), &[&argument])?)?.new_ref())
}

/// How many live objects have a type of this name.
fn live(type_name: &str) -> usize {
    live_objects().iter().filter(|obj| obj.type_name == type_name).count()
}
