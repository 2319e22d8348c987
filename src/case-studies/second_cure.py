from dataclasses import dataclass

kinds = []


def register(cls):
    kinds.append(cls)
    return cls


@register
@dataclass(slots=True)
class Click:
    button: int


print([kind.__name__ for kind in kinds])
event = kinds[0](1)
print(event, event == Click(1), isinstance(event, Click))
