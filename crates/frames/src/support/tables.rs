//! The chapter's types, and their slots. Their attributes are left to the interpreter.

use attributes::FUNCTION_TYPE;
use cycle_collector::{Traverse, Visit, make_collectable};
use cycle_collector::{traverse_fields, visit_field};
use object_header::{Layout, TypeHead};
use special_methods::report_unraisable;
use type_object::{add_type, cast, flags, static_types};

use crate::{Function, PyCellObject, PyCodeObject, PyFrameObject};
use crate::{PyGenObject, PyTracebackObject, generator_next};

static_types! {
    unsafe CELL_TYPE: PyCellObject = c"cell", flags::HAVE_GC;
    unsafe CODE_TYPE: PyCodeObject = c"code", 0;
    unsafe FRAME_TYPE: PyFrameObject = c"frame", flags::HAVE_GC;
    unsafe GENERATOR_TYPE: PyGenObject = c"generator", flags::HAVE_GC;
    unsafe TRACEBACK_TYPE: PyTracebackObject = c"traceback", flags::HAVE_GC;
}

traverse_fields!(PyCellObject: ob_ref);
traverse_fields!(PyTracebackObject: tb_next, tb_frame);

// SAFETY: it visits only its own fields, and its own frame.
unsafe impl Traverse for PyGenObject {
    fn traverse(&self, visit: Visit) {
        self.generator.traverse(visit);
    }
}

// SAFETY: every field may be zero, and `install_types` gives the type this size.
unsafe impl Layout for Function {
    const TYPE: *const TypeHead = FUNCTION_TYPE.address();
}

// SAFETY: each of these owns what it refers to.
unsafe impl Traverse for Function {
    fn traverse(&self, visit: Visit) {
        visit_field(&self.func_code, visit);
        visit_field(&self.base.func_closure, visit);
        self.func_globals.get().inspect(|globals| visit(globals.as_object()));
        self.func_builtins.get().inspect(|builtins| visit(builtins));
        visit_field(&self.func_module, visit);
        visit_field(&self.func_defaults, visit);
        visit_field(&self.base.func_doc, visit);
        visit_field(&self.func_kwdefaults, visit);
        visit_field(&self.base.func_name, visit);
        visit_field(&self.base.func_dict, visit);
        let rest = [&self.func_annotations, &self.func_annotate, &self.func_typeparams];
        rest.iter().for_each(|field| visit_field(field, visit));
        visit_field(&self.base.func_qualname, visit);
    }

    fn clear(&self) {
        self.func_module.set(None);
        self.func_defaults.set(None);
        self.func_kwdefaults.set(None);
        self.base.func_doc.set(None);
        self.base.func_dict.set(None);
        self.base.func_closure.set(None);
        let rest = [&self.func_annotations, &self.func_annotate, &self.func_typeparams];
        rest.iter().for_each(|field| field.set(None));
    }
}

impl Drop for Function {
    fn drop(&mut self) {
        self.func_globals.take();
        self.clear();
    }
}

pub(crate) fn install_types() {
    // SAFETY: each has `HAVE_GC` and is of that struct. No function exists yet.
    unsafe {
        FUNCTION_TYPE.tp_basicsize.set(size_of::<Function>());
        make_collectable::<Function>(&FUNCTION_TYPE);
        make_collectable::<PyCellObject>(&CELL_TYPE);
        make_collectable::<PyFrameObject>(&FRAME_TYPE);
        make_collectable::<PyGenObject>(&GENERATOR_TYPE);
        make_collectable::<PyTracebackObject>(&TRACEBACK_TYPE);
    }
    GENERATOR_TYPE.tp_iter.set(|obj| Ok(obj.new_ref()));
    GENERATOR_TYPE.tp_iternext.set(generator_next);
    GENERATOR_TYPE.tp_finalize.set(|obj| {
        let closed = cast::<PyGenObject>(obj).and_then(|this| this.generator.close());
        closed.map_or_else(|error| report_unraisable(obj, error), drop);
    });
    for ty in [&CELL_TYPE, &CODE_TYPE, &FRAME_TYPE, &GENERATOR_TYPE, &TRACEBACK_TYPE] {
        add_type(ty);
    }
}
