"""Always step to the least visited cell.

It gets there, slowly. Can you lower its score?
"""

import API

# North, east, south, west
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
# By quarter turns to the right
SENSORS = [API.wallFront, API.wallRight, API.wallBack, API.wallLeft]


def has_arrived() -> bool:
    """The best run has -1 turns until there is one."""
    turns: float = API.command(["getStat", "best-run-turns"], float)
    return turns >= 0


def main() -> None:
    x, y, heading = 0, 0, 0
    visits: dict[tuple[int, int], int] = {}
    while not has_arrived():
        visits[x, y] = visits.get((x, y), 0) + 1
        API.setText(x, y, visits[x, y])
        choices = []
        for turns, is_wall in enumerate(SENSORS):
            dx, dy = STEPS[(heading + turns) % 4]
            if not is_wall():
                seen = visits.get((x + dx, y + dy), 0)
                choices.append((seen, turns))
        _, turns = min(choices)
        if turns == 3:
            API.turnLeft()
        else:
            for _ in range(turns):
                API.turnRight()
        API.moveForward()
        heading = (heading + turns) % 4
        dx, dy = STEPS[heading]
        x, y = x + dx, y + dy
    print("Arrived!")


main()
