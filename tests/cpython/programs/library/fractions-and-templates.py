from __future__ import annotations

import bisect
import graphlib
import heapq
import keyword
import string
import textwrap
from fractions import Fraction


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



third = Fraction(1, 3)
print(third + 1, third * 0.5, Fraction(" -1.25e1 "), Fraction(0.1).limit_denominator(99))
print(f"{third:.3f}", round(Fraction(5, 2)), hash(Fraction(1, 2)) == hash(0.5), third**-2)
attempt(lambda: third / 0)
print(string.Template("$who owes $$${n}").substitute(who="Al", n=2), string.capwords("a b"))
print(list(string.Formatter().parse("a{{b}}{0.real!r:>{w}}c")))
print(string.Formatter().format("{0[1]} {x.imag:{w}}", "ab", x=2j, w=5))
attempt(lambda: string.Formatter().format("a}"))
print(heapq.nsmallest(2, [5, 1, 3]), list(heapq.merge([1, 4], [2])), bisect.bisect([1, 3], 2))
print(textwrap.wrap("one two three-four five", 10), textwrap.dedent("  a\n   b"))
print(list(graphlib.TopologicalSorter({1: [2], 2: [3]}).static_order()))
print(keyword.iskeyword("match"), annotations.compiler_flag)
