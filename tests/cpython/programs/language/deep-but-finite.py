# Data that is merely deep can be compared, shown and dropped.
class Node:
    def __init__(self, inner):
        self.children = {"k": [inner]}

    def __eq__(self, other):
        return vars(self) == vars(other)


def nest(wrap, depth):
    value = None
    for _ in range(depth):
        value = wrap(value)
    return value


print(nest(Node, 900) == nest(Node, 900))
print(nest(lambda x: [x], 5000) == nest(lambda x: [x], 5000), len(repr(nest(lambda x: (x,), 4000))))


class Phoenix:
    lives = 5000

    def __del__(self):
        Phoenix.lives -= 1
        if Phoenix.lives:
            return Phoenix()


Phoenix()
print(Phoenix.lives)
