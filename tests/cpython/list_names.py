"""Prints the names that CPython's built-in types and modules have.

A line starts with a type's name, base, basic size, item size and flags, or with a
module's name. Then come its names, each with the name of its value's type.
`cargo xtask cpython --record` runs this with `-I`, and writes cpython_names.txt.
"""

import _ast
import builtins
import itertools
import sys

# These come and go with the way that Python was built or started.
INCIDENTAL = ["quit", "exit", "copyright", "credits", "license", "help"]

# The modules that the interpreter has in Rust.
MODULES = [
    "_abc",
    "_bisect",
    "_collections",
    "_contextvars",
    "_functools",
    "_heapq",
    "_operator",
    "_sre",
    "_string",
    "_thread",
    "_typing",
    "_warnings",
    "_weakref",
    "atexit",
    "gc",
    "itertools",
    "math",
    "sys",
    "time",
]

# Types of other modules whose missing attributes are to be refused.
TYPES = {
    "_contextvars": ["ContextVar"],
    "_frozen_importlib": ["BuiltinImporter"],
    "_thread": ["lock", "RLock"],
    "ast": ["AST"],
    "collections": ["OrderedDict", "defaultdict", "deque"],
    "functools": ["partial", "_lru_cache_wrapper"],
    "itertools": [name for name in vars(itertools) if name[0] != "_" and name != "tee"],
    "operator": ["attrgetter", "itemgetter", "methodcaller"],
    "re": ["Match", "Pattern"],
    "types": ["GenericAlias"],
    "typing": ["ParamSpec", "TypeAliasType", "TypeVar", "TypeVarTuple", "Union"],
    "weakref": ["CallableProxyType", "ProxyType", "ReferenceType"],
}

# Modules whose functions' signatures are listed, besides those of `builtins`.
SIGNED_MODULES = ["_operator", "math"]

# The classes of a syntax tree, each after its base. Importing `ast` adds to them.
NODES = [c for c in vars(_ast).values() if _ast.AST in getattr(c, "__mro__", ())[1:]]


def entries(namespace):
    return " ".join(f"{name}:{type(value).__name__}" for name, value in namespace.items())


types = {}
waiting = [object]
while waiting:
    cls = waiting.pop(0)
    if cls.__module__ == "builtins" and cls.__name__ not in types:
        types[cls.__name__] = cls
        waiting.extend(type.__subclasses__(cls))


def describe(name, cls):
    base = getattr(cls.__base__, "__name__", "-")
    sizes = cls.__basicsize__, cls.__itemsize__
    print(name, base, *sizes, cls.__flags__, entries(vars(cls)))


def node_fields(cls, names):
    """Marks a list with `*`, what may be None with `?`, and a context with `=`."""
    for name in names:
        kind = getattr(cls, "_field_types", {}).get(name)
        if getattr(kind, "__origin__", None) is list:
            yield name + "*"
        elif kind is _ast.expr_context:
            yield name + "="
        else:
            yield name + "?" * hasattr(cls, name)


def node(cls):
    lists = (",".join(node_fields(cls, names)) for names in (cls._fields, cls._attributes))
    return ":".join([cls.__name__, cls.__base__.__name__, *lists])


for name, cls in sorted(types.items()):
    if cls.__flags__ & (1 << 9) == 0 and " " not in name:
        describe(name, cls)
for module, names in TYPES.items():
    for name in names:
        describe(f"{module}.{name}", getattr(__import__(module), name))

print("library:", *sorted(sys.stdlib_module_names))
print("import:_ast:nodes", *map(node, NODES))
print("import:builtins", *(vars(builtins) | dict.fromkeys(INCIDENTAL)))
for name in MODULES:
    print(f"import:{name}", *vars(__import__(name)))

# A slot wrapper goes by its name alone. Tabs part the entries, and `\\` is a new line.
signed = {}
for owner in [builtins, *map(__import__, SIGNED_MODULES), *vars(builtins).values()]:
    if isinstance(owner, type):
        signed[owner.__name__] = owner
    if isinstance(owner, (type, type(sys))):
        for name, value in vars(owner).items():
            if isinstance(value, type(object.__init__)):
                signed[name] = value
            elif isinstance(value, (type(len), type(str.join), type(vars(dict)["fromkeys"]))):
                signed[f"{owner.__name__}.{name}"] = value
texts = (
    name + (value.__text_signature__ or "").replace("\n", "\\\\")
    for name, value in sorted(signed.items())
    if name == "object.__new__" or not name.endswith(".__new__")
)
print("signatures:", "\t".join(texts))
