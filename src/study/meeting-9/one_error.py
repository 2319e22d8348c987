BUSY = RuntimeError("busy")
alive = {1, 2, 3, 4}


class Request(int):
    def __del__(self):
        alive.remove(self)


def handle(number):
    request = Request(number)
    raise BUSY if number % 2 else RuntimeError("busy")


for number in 1, 2, 3, 4:
    try:
        handle(number)
    except RuntimeError:
        pass
print(sorted(alive))
BUSY.__traceback__ = None
print(sorted(alive))
