from dataclasses import dataclass

kinds = []


class Event:
    __slots__ = ()

    def __init_subclass__(cls):
        kinds.append(cls)


@dataclass(slots=True)
class Click(Event):
    button: int


print([kind.__name__ for kind in kinds])
event = kinds[0](1)
print(event, event == Click(1), isinstance(event, Click))
