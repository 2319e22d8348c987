import annotationlib
import ast
import functools
import inspect
from dataclasses import dataclass


class Empty:
    pass


class Stack(list):
    pass


@dataclass(init=False)
class Bare:
    size: int = 1


def early(a: Absent[int, 1:2], b: -Absent.part(x=len)): ...


for target in Empty, Stack, Empty().__init__, len, print, str.split, [].pop, int.__add__, float, int:
    try:
        print(inspect.signature(target))
    except ValueError as error:
        print(error)
print(Bare.__doc__, functools.wraps(len)(lambda: 0).__name__, enumerate[int])
found = annotationlib.get_annotations(early, format=annotationlib.Format.FORWARDREF)
print([repr(value).split(", owner")[0] for value in found.values()])

text = "{'é': [1_0, -2.5, b'x'],\n 0x1f: (None, 1 + 2j, u'a' 'b'), True: {...}}"
print(ast.literal_eval(text))
tree = ast.parse(text, mode="eval")
print(tree, ast.unparse(tree), sep="\n")
print([(n.lineno, n.col_offset, n.end_col_offset) for n in tree.body.values])
print(ast.unparse(ast.parse("def f(a, /, b=1, *c: int, d, e=x < 2, **g) -> h: pass")))
for source in "name", "1 +":
    try:
        ast.literal_eval(source)
    except (ValueError, SyntaxError) as error:
        print(type(error).__name__, source == "name" and error)
