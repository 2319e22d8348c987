# What comes out of a generator or a coroutine as it starts, ends or is closed.
def show(step, *args):
    try:
        raise OSError
    except OSError:
        try:
            print(step(*args))
        except BaseException as error:
            print(repr(error), repr(error.__context__))


def returning(value):
    return value
    yield


class Pause:
    def __await__(self):
        return self

    def __next__(self):
        return "paused"

    def throw(self, *args):
        return "thrown"

    def close(self):
        print("closed")


async def series(pauses):
    if pauses:
        await Pause()
    yield


show(returning(None).send, None)
show(returning(1).send, None)
show(returning(1).throw, StopIteration(2))
show(anext(series(False)).send, None)
show(series(False).athrow(StopAsyncIteration).send, None)

source = series(True)
waiting = anext(source)
show(waiting.send, None)
show(anext(source).send, None)
show(waiting.close)


def delegating(items):
    yield from items


relay = delegating(items := iter([1]))
next(relay)
try:
    relay.send(2)
except AttributeError as error:
    print(error.name, error.obj is items)


class Stopping(Pause):
    def __iter__(self):
        return self

    def close(self):
        raise StopIteration("a result")


def reporting():
    return (yield from Stopping())


relay = reporting()
next(relay)
show(relay.close)


def never_started(kept):
    first = 1
    yield first


unstarted = never_started(0)
its_frame = unstarted.gi_frame
before = its_frame.f_lineno
unstarted.close()
print(its_frame.f_lineno - before, dict(its_frame.f_locals))


async def closed_while_handling():
    try:
        yield
    except GeneratorExit as error:
        print(error.__context__)


series = closed_while_handling()
next(series.asend(None), None)
try:
    raise OSError
except OSError:
    next(series.aclose(), None)


class Pause:
    def __await__(self):
        yield


async def pauses_after_a_throw():
    try:
        yield
    except KeyError:
        await Pause()


series = pauses_after_a_throw()
next(series.asend(None), None)
throwing = series.athrow(KeyError)
for _ in range(4):
    try:
        print(throwing.send(None))
    except Exception as error:
        print(repr(error))
