N = 100_000


class Point:
    def __init__(self):
        self.x = self.y = None


points = [Point() for _ in range(N)]
print(len(points))
