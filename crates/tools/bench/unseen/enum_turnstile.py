"""Drive a state machine with enums, flags and a match statement."""

from enum import Enum, Flag, auto

ROUNDS = 550000


class Event(Enum):
    COIN = 0
    PUSH = 1
    KICK = 2


class Lamp(Flag):
    OPEN = auto()
    ALARM = auto()


def main():
    lamps = Lamp(0)
    counts = dict.fromkeys(Event, 0)
    for i in range(ROUNDS):
        event = Event(i * i // 7 % 3)
        match event:
            case Event.COIN:
                lamps |= Lamp.OPEN
            case Event.PUSH if Lamp.OPEN in lamps:
                lamps &= ~Lamp.OPEN
            case _:
                lamps ^= Lamp.ALARM
        counts[event] += lamps.value + len(event.name)
    print(*counts.values())


main()
