"""Floats in loops."""


def advance(bodies, step):
    for i, (position, velocity, mass) in enumerate(bodies):
        for other, other_velocity, other_mass in bodies[i + 1 :]:
            dx = position[0] - other[0]
            dy = position[1] - other[1]
            pull = step * (dx * dx + dy * dy + 0.01) ** -1.5
            velocity[0] -= dx * other_mass * pull
            velocity[1] -= dy * other_mass * pull
            other_velocity[0] += dx * mass * pull
            other_velocity[1] += dy * mass * pull
    for position, velocity, _ in bodies:
        position[0] += step * velocity[0]
        position[1] += step * velocity[1]


def main():
    bodies = [([i * 1.0, -i * 0.5], [0.0, 0.1 * i], 1.0 + i) for i in range(8)]
    for _ in range(20_000):
        advance(bodies, 0.001)
    print(round(bodies[0][0][0], 3))


main()
