"""Build grids of small junction and road objects, and search them breadth first."""

from collections import deque

ROUNDS = 180


class Junction:
    def __init__(self):
        self.roads = []
        self.cost = None


class Road:
    __slots__ = ("target", "toll")

    def __init__(self, target, toll):
        self.target = target
        self.toll = toll


def survey(side, salt):
    nodes = [Junction() for _ in range(side * side)]
    for i, node in enumerate(nodes):
        for j in (i + 1, i + side, i + side + 1):
            if j < len(nodes):
                node.roads.append(Road(nodes[j], (i * j + salt) % 9))
    nodes[0].cost = 0
    queue = deque(nodes[:1])
    while queue:
        node = queue.popleft()
        for road in node.roads:
            if road.target.cost is None:
                road.target.cost = node.cost + road.toll
                queue.append(road.target)
    return sum(node.cost for node in nodes)


print(sum(survey(60, salt) for salt in range(ROUNDS)))
