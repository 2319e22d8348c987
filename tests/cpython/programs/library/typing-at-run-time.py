import annotationlib
import typing as t


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



@t.runtime_checkable
class Closable(t.Protocol):
    def close(self) -> None: ...


class Row(t.NamedTuple):
    name: str
    size: int = 0


class Film(t.TypedDict, total=False):
    title: t.Required[str]
    year: int


def lookup(key: "Row", mode: t.Literal["r"] = "r") -> t.Annotated[list["Film"], 3]: ...


def early(a: Absent[int], b: list[Absent], c: Absent.part | None): ...


print(isinstance((x for x in ()), Closable), issubclass(int, Closable))
attempt(Closable)
print(Row("a"), Row._field_defaults, Row.__annotations__, Film(title="x"))
print(Film.__required_keys__, Film.__annotations__, t.is_typeddict(Film))
print(t.get_type_hints(lookup), t.get_origin(t.Dict[str, int]), t.get_args(int | None))
print(t.NewType("Id", int)(3), t.cast(str, 1), t.Any, t.Self, t.Final[int])
attempt(lambda: early.__annotations__)
print(annotationlib.get_annotations(early, format=annotationlib.Format.STRING))
found = annotationlib.get_annotations(early, format=annotationlib.Format.FORWARDREF)
print(found["a"].__forward_arg__, found["a"].evaluate(locals={"Absent": list}))
