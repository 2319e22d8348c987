"""Plain functions that call themselves."""


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def hanoi(n, start, spare, end):
    if n == 0:
        return 0
    return hanoi(n - 1, start, end, spare) + 1 + hanoi(n - 1, spare, start, end)


print(fib(30), hanoi(19, "a", "b", "c"))
