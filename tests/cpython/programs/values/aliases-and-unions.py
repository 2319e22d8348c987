def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


class Variable:
    def __typing_subst__(self, value):
        return value

    def __repr__(self):
        return "V"


class Alias(type(list[int])):
    pass


V = Variable()
nested = dict[V, list[V]]
print(nested.__parameters__, nested[str], (list[V] | None)[int], list[[V, ...]][int])
print(type[int], type[V][str])
print([*tuple[int, ...]], tuple[()], list[int] == Alias(list, int), Alias(list, 1)())
print(list[int].__reduce__(), "__args__" in dir(list[int]))
print(hash(int | str) == hash(str | int), (int | str).__origin__, int | int, int | None)
attempt(lambda: nested[int, str])
attempt(lambda: list[int][str])
attempt(lambda: isinstance([], list[int]))
attempt(lambda: list[int].__bases__)
attempt(lambda: int | 3)
