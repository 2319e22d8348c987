"""Enums, flags and match statements."""

from enum import Enum, Flag, IntEnum, auto


class Light(Enum):
    RED = "red"
    AMBER = "amber"
    GREEN = "green"


class Speed(IntEnum):
    SLOW = 1
    FAST = 3


class Fault(Flag):
    LAMP = auto()
    POWER = auto()


def after(light, event):
    match light, event:
        case Light.RED, {"wait": 0}:
            return Light.GREEN
        case Light.GREEN, {"wait": wait} if wait > 1:
            return Light("amber")
        case Light.AMBER, _:
            return Light["RED"]
    return light


def main():
    light, visits, total = Light.RED, dict.fromkeys(Light, 0), 0
    for turn in range(150_000):
        light = after(light, {"wait": turn % 4})
        visits[light] += 1
        faults = Fault.LAMP | Fault.POWER if turn % 5 else Fault(0)
        speed = Speed.FAST if light is Light.GREEN else Speed.SLOW
        total += speed * len(light.value) + (Fault.POWER in faults) + len(light.name)
    print(total, visits)


main()
