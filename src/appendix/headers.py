import sysconfig
from pathlib import Path

include = Path(sysconfig.get_path("include"))
headers = {
    path.relative_to(include).as_posix(): path.read_text(encoding="utf-8")
    for path in include.rglob("*.h")
}

for text in (
    "struct _object {",
    "struct _typeobject {",
    "void Py_INCREF(",
    "_PyObject_HEAD_EXTRA",
):
    print(f"{text:22}", sorted(name for name in headers if text in headers[name]))
