"""Evaluates the user's expression and hands the object to the library.

gate.py runs this with its own arguments, once the interpreter has passed its checks.
"""

import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import NoReturn

HERE = Path(__file__).absolute().parent

# In the order of the fields of the library's `Interpreter`.
KNOWN_TYPES = (int, float, str, tuple, list, property, type)

# A metaclass can override these attributes, so go straight to the real descriptors.
mro_of = vars(type)["__mro__"].__get__
dict_of = vars(type)["__dict__"].__get__


def answer(name: str, text: str) -> None:
    (HERE / name).write_bytes(text.encode(errors="backslashreplace"))


def stop(name: str, text: str) -> NoReturn:
    answer(name, text)
    sys.exit(1)


def load(library: str) -> Callable[[int, bytes], bytes]:
    """Returns a function from an address and its `definitions` to the report."""
    import ctypes

    inspect = ctypes.PyDLL(library).live_cpython_inspect
    words = [sys.version_info.minor, *map(id, KNOWN_TYPES)]
    interpreter = (ctypes.c_size_t * len(words))(*words)
    inspect.restype = None
    callback = ctypes.PYFUNCTYPE(None, ctypes.c_void_p, ctypes.c_size_t)

    def read(address: int, names: bytes) -> bytes:
        report = bytearray()
        deliver = callback(lambda text, n: report.extend(ctypes.string_at(text, n)))
        inspect(ctypes.c_void_p(address), interpreter, names, deliver)
        return bytes(report)

    return read


def definitions(obj: object) -> bytes:
    """Lists the names that each ancestor defines, as the library cannot read a dict."""
    subject = obj if issubclass(type(obj), type) else type(obj)
    return "\n".join(
        f"{id(cls)} {name}"
        for cls in mro_of(subject) or ()
        for name in list(dict_of(cls))
        if type(name) is str and name.isidentifier()
    ).encode()


def evaluate(expression: str, file: str | None) -> object:
    """Runs the file as `python FILE` would, then the expression among its names."""
    try:
        source = b"" if file is None else Path(file).read_bytes()
    except OSError as error:
        stop("unreadable", f"cannot read {file}: {error.strerror}")

    module = sys.modules["__main__"] = ModuleType("__main__")
    sys.argv = [file or ""]
    if not sys.flags.safe_path:
        sys.path[0] = os.path.dirname(os.path.realpath(file)) if file else ""

    answer("started", "")
    culprit = file
    try:
        if file is not None:
            module.__file__ = os.path.abspath(file)
            exec(compile(source, module.__file__, "exec"), vars(module))
        culprit = "the expression"
        return eval(compile(expression.strip(), "<expression>", "eval"), vars(module))
    except BaseException as error:
        ours = error.__traceback__
        traceback.print_exception(error.with_traceback(ours and ours.tb_next))
        stop("raised", f"{culprit} raised {type(error).__name__}")


def main(library: str, expression: str, file: str | None = None) -> None:
    try:
        read = load(library)
    except (ImportError, OSError) as error:
        stop("refused", f"a CPython that cannot load the library: {error}")
    obj = evaluate(expression, file)
    (HERE / "report").write_bytes(read(id(obj), definitions(obj)))


if __name__ == "__main__":
    main(*sys.argv[3:])
