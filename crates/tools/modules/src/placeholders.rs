//! Modules that the library imports for work that cannot be done here. Importing one
//! succeeds, and using it is refused.

use crate::prelude::*;

const NAMES: [&str; 5] = ["dis", "importlib", "importlib.machinery", "os", "tokenize"];

/// The bits of `co_flags`, from which `inspect` makes its constants as it starts.
const CODE_FLAGS: [(u32, &str); 12] = [
    (0, "OPTIMIZED"),
    (1, "NEWLOCALS"),
    (2, "VARARGS"),
    (3, "VARKEYWORDS"),
    (4, "NESTED"),
    (5, "GENERATOR"),
    (6, "NOFREE"),
    (7, "COROUTINE"),
    (8, "ITERABLE_COROUTINE"),
    (9, "ASYNC_GENERATOR"),
    (26, "HAS_DOCSTRING"),
    (27, "METHOD"),
];

static FUNCTIONS: &[PyMethodDef] = &[f("__getattr__", |module, args| {
    let name = str_of(only_argument("__getattr__", args)?)?;
    let module = str_of(&*get_attr(module, "__name__")?)?;
    // These are asked of any module, by those who search `sys.modules`.
    if matches!(&*name, "__path__" | "__wrapped__" | "__warningregistry__") {
        raise!(ATTRIBUTE_ERROR, "module '{module}' has no attribute '{name}'");
    }
    unsupported!("the module {module} (for {name})")
})];

pub fn find(name: &str) -> PyResult<Option<Owned<PyModuleObject>>> {
    let Some(name) = NAMES.into_iter().find(|known| *known == name) else {
        return Ok(None);
    };
    let new = native_module(name, FUNCTIONS)?;
    new.add_functions(
        const { &[f("__dir__", |_, _| unsupported!("dir() of this module"))] },
    )?;
    if name == "importlib" {
        new.add("__path__", list([]))?;
    } else if name == "tokenize" {
        crate::tokenize::add_to(&new)?;
    } else if name == "dis" {
        let names = PyDictObject::new()?;
        for (bit, flag) in CODE_FLAGS {
            names.insert(&int(1 << bit), &string(flag))?;
        }
        new.add("COMPILER_FLAG_NAMES", names.into_object())?;
    }
    Ok(Some(new))
}

/// Whether CPython would look for this module in one that is only a placeholder here.
pub fn is_inside_one(name: &str) -> bool {
    name.split_once('.').is_some_and(|(outer, _)| NAMES.contains(&outer))
}
