use weak_references::*;

#[cfg(not(test))]
pub struct WeakMethod {
    method: Owned<PyWeakReference>,
}
#[cfg(test)]
pub struct WeakMethod {
    instance: Owned<PyWeakReference>,
    function: Owned<PyWeakReference>,
}

#[cfg(not(test))]
impl WeakMethod {
    pub fn new(method: &PyObject) -> PyResult<Self> {
        Ok(Self { method: new_weak_ref(method, None)? })
    }

    /// The bound method, or Python's `None`.
    pub fn get(&self) -> PyResult {
        Ok(self.method.referent().unwrap_or_else(none))
    }
}
#[cfg(test)]
impl WeakMethod {
    pub fn new(method: &PyObject) -> PyResult<Self> {
        let instance = new_weak_ref(&*get_attr(method, "__self__")?, None)?;
        let function = new_weak_ref(&*get_attr(method, "__func__")?, None)?;
        Ok(Self { instance, function })
    }

    /// The bound method, or Python's `None`.
    pub fn get(&self) -> PyResult {
        match (self.function.referent(), self.instance.referent()) {
            (Some(function), Some(instance)) => new_method(&function, &instance),
            _ => Ok(none()),
        }
    }
}
