"""Ways to keep an object alive. `held(way)` keeps a new one so, and returns it."""

import atexit
import collections
import contextvars
import ctypes
import functools
import gc
import sys
import threading
import weakref

gc.disable()
armed = False


def trap(name):
    """A method that complains if it is run once the object has been stored."""

    def method(self, *args):
        if armed:
            print(name, "was run", file=sys.stderr)
        base = type if issubclass(type(self), type) else object
        return getattr(base, name)(self, *args)

    return method


TRAPS = "__repr__", "__str__", "__eq__", "__hash__", "__getattribute__", "__sizeof__"
Watched = type("Watched", (type,), {name: trap(name) for name in TRAPS})
Wary = Watched("Wary", (), {name: trap(name) for name in TRAPS})


class Thing(Wary):
    def close(self):
        pass


class Box(Wary):
    __slots__ = ("slot",)


def keep(obj):
    global kept
    kept = obj


def in_thread(function, thing):
    """Runs it until it asks to wait, which it then does for ever."""
    ready, never, parcel = threading.Lock(), threading.Lock(), [thing]
    ready.acquire()
    never.acquire()
    arguments = parcel, ready.release, never.acquire
    threading.Thread(
        target=function, args=arguments, name="worker", daemon=True
    ).start()
    ready.acquire()


def a_global(thing):
    keep(thing)


def containers(thing):
    keep({"key": [0, ({thing},)]})


def a_key(thing):
    keep({thing: 1})


def a_value_for_a_wary_key(thing):
    keep({Box(): thing})


def a_deque(thing):
    keep(collections.deque([thing]))


def an_attribute(thing):
    keep(Box())
    kept.item = thing


def an_attribute_after_vars(thing):
    an_attribute(thing)
    vars(kept)


def a_slot(thing):
    keep(Box())
    kept.slot = thing


def a_class_attribute(thing):
    Box.shared = thing


def a_default(thing):
    keep(lambda item=thing: 0)


def a_cache(thing):
    keep(functools.cache(lambda item, n: 0))
    kept(thing, 1)


def a_limited_cache(thing):
    keep(functools.lru_cache(8)(lambda item, n: 0))
    kept(thing, 1)


def an_answer(thing):
    parcel = [thing]
    keep(functools.lru_cache(8)(lambda n: parcel.pop()))
    kept(1)


def a_cell(thing):
    keep(lambda: thing)


def a_method(thing):
    keep([thing.close])


def a_partial(thing):
    keep(functools.partial(print, thing))


def a_callback(thing):
    keep(weakref.ref(Box, thing.close))


def a_traceback(thing):
    def parse(data):
        raise ValueError

    parcel = [thing]
    del thing
    try:
        parse(parcel.pop())
    except ValueError as error:
        keep(error)


def a_generator(thing):
    def produce(source):
        yield

    keep(produce(thing))
    next(kept)


def a_loop_in_a_generator(thing):
    def produce(parcel):
        for _ in [0, parcel.pop()]:
            yield

    keep(produce([thing]))
    next(kept)


def a_coroutine(thing):
    class Pause:
        def __await__(self):
            yield

    async def serve(request):
        await Pause()

    keep(serve(thing))
    kept.send(None)


def another_thread(thing):
    def work(parcel, done, wait):
        job = parcel.pop()
        done()
        wait(job is not None)

    in_thread(work, thing)


def a_handler_in_a_thread(thing):
    def work(parcel, done, wait):
        try:
            raise ValueError(parcel.pop())
        except ValueError:
            done()
            wait()

    in_thread(work, thing)


def a_thread_local(thing):
    keep(threading.local())
    kept.item = thing


def a_context_variable(thing):
    keep(contextvars.ContextVar("current"))
    kept.set(thing)


def its_own_cycle(thing):
    thing.on_close = thing.close


def another_cycle(thing):
    loop = [thing]
    loop.append(loop)


def c_code(thing):
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(thing))


def c_code_at_a_distance(thing):
    atexit.register(thing.close)


def a_frozen_heap(thing):
    keep([thing])
    gc.freeze()


def many(thing):
    keep([[thing] for _ in range(12)])


def a_long_chain(thing):
    for _ in range(1000):
        thing = [thing]
    keep(thing)


def nothing(thing):
    keep(weakref.ref(thing))


def held(way):
    global armed
    parcel = [Thing()]
    way(parcel[0])
    armed = True
    return parcel.pop()
