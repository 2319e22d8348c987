"""Runs the user's code, and hands the object that it names to the library.

Usage: probe.py LIBRARY fields|holders value|instance EXPRESSION [FILE]

gate.py runs this once the interpreter has passed its checks. The report goes to standard
output. All else is said by leaving a file beside this one, which pyobj looks for.
"""

import builtins
import contextvars
import functools
import gc
import os
import sys
import traceback
import types
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path
from typing import NoReturn

HERE = Path(__file__).absolute().parent
HAS_GIL = object.__basicsize__ == 16

# In the order of the fields of the library's `Interpreter`.
MODELLED_TYPES = (int, float, str, tuple, list, property, type)

# The types whose instances begin with each struct of structs.tsv.
STRUCTS: dict[str, list[type]] = {
    "PyASCIIObject": [str],
    "PyBaseExceptionObject": [BaseException],
    "PyByteArrayObject": [bytearray],
    "PyBytesObject": [bytes],
    "PyCFunctionObject": [types.BuiltinFunctionType],
    "PyCellObject": [types.CellType],
    "PyCodeObject": [types.CodeType],
    "PyContext": [contextvars.Context],
    "PyDictObject": [dict, getattr(builtins, "frozendict", dict)],
    "PyFrameObject": [types.FrameType],
    "PyFunctionObject": [types.FunctionType],
    "PyGenObject": [types.GeneratorType, types.CoroutineType, types.AsyncGeneratorType],
    "PyListObject": [list],
    "PyMethodObject": [types.MethodType],
    "PyModuleObject": [types.ModuleType],
    "PySetObject": [set, frozenset],
    "PyTracebackObject": [types.TracebackType],
    "PyTypeObject": [type],
}

# A metaclass can override these attributes, so go straight to the real descriptors.
mro_of = vars(type)["__mro__"].__get__
dict_of = vars(type)["__dict__"].__get__
name_of = vars(type)["__name__"].__get__
has_subclass = vars(type)["__subclasscheck__"]


def answer(name: str, text: str = "") -> None:
    (HERE / name).write_bytes(text.encode(errors="backslashreplace"))


def stop(name: str, text: str) -> NoReturn:
    answer(name, text)
    sys.exit(1)


class Library:
    """The shared library. Its functions take addresses, so as to change no count."""

    def __init__(self, path: str) -> None:
        import ctypes

        def function(name: str) -> int:
            address = ctypes.cast(ctypes.pythonapi[name], ctypes.c_void_p).value
            return address or 0

        self.functions = ctypes.PyDLL(path)
        self.word = ctypes.c_size_t
        self.text = bytearray()
        self.deliver = ctypes.PYFUNCTYPE(None, ctypes.c_void_p, ctypes.c_size_t)(
            lambda text, size: self.text.extend(ctypes.string_at(text, size))
        )
        lines = (f"{id(cls)} {name}" for name in STRUCTS for cls in STRUCTS[name])
        self.structs = ctypes.create_string_buffer("\n".join(lines).encode())
        # In the order of the fields of the library's `Host`.
        words = [
            sys.version_info.minor,
            object.__basicsize__,
            *map(id, MODELLED_TYPES),
            ctypes.addressof(self.structs),
            id(Library),
            id(self),
            id(type(functools.cache(id))),
            id(sys.modules),
            id(globals()),
            ctypes.PYFUNCTYPE(self.word)(function("PyThreadState_Get"))(),
            function("PyUnstable_InterpreterFrame_GetLine"),
            0 if HAS_GIL else function("_PyEval_StopTheWorld"),
            0 if HAS_GIL else function("_PyEval_StartTheWorld"),
        ]
        self.host = (self.word * len(words))(*words)

    def call(self, name: str, address: int, argument: object) -> bytes:
        function = self.functions[name]
        function.restype = None
        function(self.host, self.word(address), argument, self.deliver)
        return bytes(self.text)

    def holders(self, address: int) -> bytes:
        if not HAS_GIL:
            gather_counts()
        tracked = tracked_objects()
        return self.call("pyobj_holders", address, self.word(id(tracked)))


class Output:
    """Standard output as it was at the start, whatever the user's code does to it."""

    def __init__(self) -> None:
        self.descriptor = os.dup(1)
        self.identity = os.fstat(self.descriptor)

    def write(self, report: bytes) -> None:
        with suppress(OSError):
            if os.path.samestat(self.identity, os.fstat(self.descriptor)):
                with open(self.descriptor, "wb") as pipe:
                    pipe.write(report)
                report = b""
        # If even our copy has been closed, pyobj prints the report from here.
        (HERE / "report").write_bytes(report)


def gather_counts() -> None:
    """Brings into each header the counts that threads keep for classes and code.

    Only a collection does that. With everything frozen, it can free nothing.
    """
    callbacks = gc.callbacks.copy()
    gc.callbacks.clear()
    gc.freeze()
    gc.collect()
    gc.callbacks.extend(callbacks)


def tracked_objects() -> list[object]:
    gc.unfreeze()
    return gc.get_objects()


def definitions(obj: object) -> bytes:
    """Lists the names that each ancestor defines, since a built-in hides its dict."""
    subject = obj if issubclass(type(obj), type) else type(obj)
    return "\n".join(
        f"{id(cls)} {name}"
        for cls in mro_of(subject) or ()
        for name in list(dict_of(cls))
        if type(name) is str and name.isidentifier()
    ).encode()


def show(error: BaseException, culprit: str) -> None:
    """Prints the traceback without our own frame, and leaves word of it for pyobj."""
    ours = BaseException.__traceback__.__get__(error)  # type: ignore[union-attr]
    BaseException.with_traceback(error, ours and ours.tb_next)
    with suppress(Exception):
        traceback.print_exception(error, file=sys.__stderr__)
    interrupted = issubclass(type(error), KeyboardInterrupt)
    message = f"{culprit} raised {name_of(type(error))}"
    answer("interrupted" if interrupted else "raised", message)


def compile_file(file: str) -> types.CodeType:
    try:
        return compile(Path(file).read_bytes(), os.path.abspath(file), "exec")
    except OSError as error:
        stop("unreadable", f"cannot read {file}: {error.strerror}")
    except Exception as error:
        show(error, file)
        sys.exit(1)


def forget_shadowed(folder: str) -> None:
    """A file there called `platform.py`, say, must not lose to a module of ours."""
    loaded = sys.modules.copy()
    for name in loaded:
        package = name.partition(".")[0]
        spec = getattr(loaded.get(package), "__spec__", None)
        if spec and spec.has_location:
            theirs = PathFinder.find_spec(package, [folder])
            if theirs and theirs.has_location and theirs.origin != spec.origin:
                del sys.modules[name]


def run_file(file: str, module: types.ModuleType) -> BaseException | None:
    """Runs it as `python -i FILE` would, keeping any exception in `sys.last_exc`."""
    module.__file__ = os.path.abspath(file)
    code = compile_file(file)
    try:
        exec(code, vars(module))
    except BaseException as error:
        sys.last_exc = error
        return error
    return None


def is_failure(error: BaseException) -> bool:
    status = error.code if type(error) is SystemExit else 1
    return not (status is None or (type(status) in (int, bool) and status == 0))


def evaluate(expression: str, module: types.ModuleType) -> object:
    try:
        return eval(compile(expression.strip(), "<expression>", "eval"), vars(module))
    except BaseException as error:
        show(error, "the expression")
        sys.exit(1)


def instance_of(cls: object) -> object:
    if not issubclass(type(cls), type):
        stop("unreadable", f"--instance needs a class, not a {name_of(type(cls))}")
    tracked = tracked_objects()
    for obj in tracked:
        if type(obj) is cls:
            return obj
    for obj in tracked:
        if has_subclass(cls, type(obj)):
            return obj
    stop("raised", f"the collector tracks no instance of {name_of(cls)}")


def main(path: str, task: str, subject: str, expression: str, file: str = "") -> None:
    try:
        library = Library(path)
    except (ImportError, OSError, AttributeError) as reason:
        stop("refused", f"a CPython that cannot load the library: {reason}")
    output, process = Output(), os.getpid()

    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module)["__builtins__"] = builtins
    sys.argv = [file]
    if not sys.flags.safe_path:
        sys.path[0] = os.path.dirname(os.path.realpath(file)) if file else ""
        forget_shadowed(sys.path[0])
    answer("started")
    error = run_file(file, module) if file else None

    # A collection now could free the very cycle that we are asked about.
    collecting = gc.isenabled()
    if task == "holders" or subject == "instance":
        gc.disable()
    if error is not None and is_failure(error):
        show(error, file)
    if os.getpid() != process:
        return
    obj = evaluate(expression, module)
    if subject == "instance":
        obj = instance_of(obj)
    if task == "holders":
        output.write(library.holders(id(obj)))
    else:
        output.write(library.call("pyobj_inspect", id(obj), definitions(obj)))
    if collecting:
        gc.enable()


if __name__ == "__main__":
    main(*sys.argv[3:])
