# `async for`, `async with` and asynchronous comprehensions, driven by hand.
class Pause:
    def __init__(self, label):
        self.label = label

    def __await__(self):
        yield self.label
        return self.label


def drive(function):
    coroutine, pauses = function(), []
    try:
        while True:
            pauses.append(coroutine.send(None))
    except Exception as error:
        print(function.__name__, pauses, repr(error))


async def count(limit):
    for number in range(limit):
        yield await Pause(number)


class Manager:
    def __init__(self, name, swallows=False):
        self.name, self.swallows = name, swallows

    async def __aenter__(self):
        return await Pause("enter " + self.name)

    async def __aexit__(self, kind, error, traceback):
        await Pause(f"exit {self.name} {error!r}")
        return self.swallows


@drive
async def loops():
    seen = []
    async for number in count(3):
        if number == 1:
            continue
        seen.append(number)
    else:
        seen.append("else")
    async for number in count(3):
        break
    else:
        seen.append("not after a break")
    return seen


@drive
async def managers():
    async with Manager("a", True) as a, Manager("b"):
        raise KeyError(a)
    for _ in "xy":
        async with Manager("c"):
            continue
    async with Manager("d") as d:
        return d


@drive
async def comprehensions():
    x = "kept"
    lazy = (x * 2 async for x in count(2))
    nested = [[y async for y in count(x)] for x in (1, 2)]
    return x, nested, {x: await Pause("v") async for x in lazy if x}


@drive
async def failing_comprehension():
    x = "kept"
    try:
        [1 / x async for x in count(2)]
    except ZeroDivisionError:
        return x


class Plain:
    def __aenter__(self):
        return 1

    __aexit__ = __aiter__ = __aenter__


@drive
async def not_awaitable():
    async with Plain():
        pass


for source in [], Plain():

    @drive
    async def not_iterable():
        async for _ in source:
            pass
