"""Prints CPython's answers to the cases below.

    python3.14 edge_cases.py > edge_cases.txt

Each case is an operation and its operands. `M<<N+K` is the integer M * 2**N + K.
"""

import operator

# A row is some operations, a colon, and the operands to try each of them on.
CASES = """
+ - * : 1073741823 1, -1073741824 1, 1<<60 -1, 1<<63 -1, -1<<63 1, True True
+ - : 1<<90 -1<<90, 1<<53+1 0.0, 1<<1024 1.0, -0.0 0, -0.0 -0.0, inf inf, 1 None
* : 0 -1.0, 0 inf, 1e308 10, 5e-324 0.5, 0 1<<2000, -1073741823 1073741823
// % : 7 2, -7 2, 7 -2, -7 -2, 6 -2, 1 0, 1<<70 0, -1<<70 7, 7 -1<<70, -1<<63 -1
// % : -7.5 2, 1 0.1, 0.0 -1, -0.0 1, 6.0 -2, -1e-100 1, -1 inf, inf 1, 1 -0.0, nan 0
/ : 1 3, 0 -1, 0 -1<<70, 1 0, 1.0 0, 1<<2000 3<<1998, 1<<1024 1, 1<<1024 2, 1<<53+1 3
/ : 1 1<<1074, 1 1<<1075, -1 1<<1076, 3 1<<1076, 1<<60+1 1<<1135, 1<<1024 1.0
/ : 18014398509481983<<970 1, 18014398509481983<<970+-1 1, 3<<60+-1 1<<1135
<< >> : 1 29, 1 30, -1 31, -1073741823 32, -1<<70+1 3, 1 -1, 0 1<<100, -5 1<<100, 1.0 1
<< : 1 1<<63, 1 1<<63+-37, 1<<30 1<<63+-67
& | ^ : -1 1<<70, -1<<60 -1<<30+-1, True False, True 3, 3 True, 1 1.0
pow : 0 0, 2 100, -2 63, 2 -1, 0 -1, -1 1<<100+1, 0 1<<100, 1<<1024 -1, 2 -1<<1024
pow : 2.0 1024, 2.0 -1075, -0.0 3, -0.0 -3, 0.0 -inf, -inf -3, -1 inf, nan 0, 1 nan
pow : 2 10 1000, -2 3 5, 2 3 -5, 5 0 1, 5 0 -3, 3 -1 7, -3 -2 -7, 2 -1 4, 0 -1 1, 2 3 0
pow : 3 1<<100 1<<61+-1, 2 3 None, 2 3 2.5, 2.0 3 5, 2 None 5, None 2
+= //= **= : 7 2, 7 2.5, 7 None
@ @= : 1 2
< == > : 1<<70 1<<70+1, -1<<70 1, 1 1.0, 9007199254740992.0 1<<53+1, inf 1<<2000
< == > : 1073741824.5 1<<30, -1073741824.5 -1<<30, -0.0 0, nan 1<<70, 1e308 1<<2000
<= != >= : nan nan, 2.0 2, True 1
neg pos abs : True, -1<<63, 0.0, -0.0, None
invert : -1<<30, 1<<30+-1, 1.0
bool : 0, 1<<30, -0.0, nan, None
int index : True, -2.9, 1e22, inf, nan, None
float : 1<<53+1, 1<<53+3, 1<<100+140737488355329, 18014398509481983<<970, None, 1 2
float : 9121395383712621<<92+68719476736, 14294759835248977<<76+32, 1<<1024
float : 18014398509481983<<970+-1, 9007199254740993<<75+1, 9007199254740993<<139+1
repr : 1e16, 1e15, 0.0001, 0.00001, 5e-324, 1.7976931348623157e308, 1e22, 1e23, -inf
repr : 2.2250738585072014e-308, 0.30000000000000004, 562949953421312.25, 1<<14285
"""

OPERATIONS = {"repr": lambda a: a, "pow": pow, "int": int, "float": float, "bool": bool}
COMPARISONS = {"<": "lt", "<=": "le", "==": "eq", "!=": "ne", ">": "gt", ">=": "ge"}


def operand(text):
    if "<<" in text:
        mantissa, _, rest = text.partition("<<")
        shift, _, offset = rest.partition("+")
        return (int(mantissa) << int(shift)) + int(offset or 0)
    return eval(text, {"inf": float("inf"), "nan": float("nan")})


def evaluate(name, *operands):
    if name in OPERATIONS:
        return OPERATIONS[name](*operands)
    if name in COMPARISONS:
        # One type's slot alone, which may answer NotImplemented.
        return getattr(operands[0], f"__{COMPARISONS[name]}__")(operands[1])
    if name.isalpha():
        return getattr(operator, name)(*operands)
    names = dict(zip("ab", operands))
    exec(f"a {name} b" if name.endswith("=") else f"a = a {name} b", names)
    return names["a"]


def answer(case):
    name, *operands = case.split()
    try:
        return repr(evaluate(name, *map(operand, operands)))
    except (ArithmeticError, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error}"


if __name__ == "__main__":
    for row in CASES.strip().splitlines():
        names, operand_lists = row.split(" : ")
        for operands in operand_lists.split(", "):
            for name in names.split():
                print(name, operands, "->", answer(f"{name} {operands}"))
