//! `_types`: names for the built-in types that have none in `builtins`.

use crate::prelude::*;

/// Each name, and what the type calls itself.
const NAMES: [(&str, &str); 26] = [
    ("AsyncGeneratorType", "async_generator"),
    ("BuiltinFunctionType", "builtin_function_or_method"),
    ("BuiltinMethodType", "builtin_function_or_method"),
    ("CellType", "cell"),
    ("ClassMethodDescriptorType", "classmethod_descriptor"),
    ("CodeType", "code"),
    ("CoroutineType", "coroutine"),
    ("EllipsisType", "ellipsis"),
    ("FrameType", "frame"),
    ("FunctionType", "function"),
    ("GeneratorType", "generator"),
    ("GenericAlias", "types.GenericAlias"),
    ("GetSetDescriptorType", "getset_descriptor"),
    ("LambdaType", "function"),
    ("MappingProxyType", "mappingproxy"),
    ("MemberDescriptorType", "member_descriptor"),
    ("MethodDescriptorType", "method_descriptor"),
    ("MethodType", "method"),
    ("MethodWrapperType", "method-wrapper"),
    ("ModuleType", "module"),
    ("NoneType", "NoneType"),
    ("NotImplementedType", "NotImplementedType"),
    ("SimpleNamespace", "types.SimpleNamespace"),
    ("TracebackType", "traceback"),
    ("UnionType", "typing.Union"),
    ("WrapperDescriptorType", "wrapper_descriptor"),
];

/// The type of what C code passes to other C code. There are no instances here.
// SAFETY: it goes in a static.
static CAPSULE_TYPE: StaticType =
    unsafe { StaticType::subtype(c"PyCapsule", &OBJECT_TYPE) };

pub fn module() -> Module {
    install_once(&CAPSULE_TYPE, install)?;
    let new = native_module("_types", &[])?;
    for (name, own) in NAMES {
        let Some(ty) = builtin_type(own) else { unsupported!("types.{name}") };
        new.add(name, ty.as_object().new_ref())?;
        if name == "BuiltinMethodType" {
            new.add("CapsuleType", CAPSULE_TYPE.as_object().new_ref())?;
        }
    }
    Ok(new)
}

fn install() {
    CAPSULE_TYPE
        .tp_new
        .set(|ty, _| raise!(TYPE_ERROR, "cannot create '{ty}' instances"));
    add_type(&CAPSULE_TYPE);
}
