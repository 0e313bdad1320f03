"""Keep the left hand on the wall.

This solves any maze without loops. In a contest maze the walls round the centre touch no wall
that leads to the rim, so the mouse goes round and round. That is why mice need a map.
"""

from mouse import Mouse, log, side_of

LEFT, AHEAD, RIGHT, BACK = -1, 0, 1, 2


def main() -> None:
    mouse = Mouse()
    tried = set()
    while mouse.goal is None and (mouse.cell, mouse.heading) not in tried:
        tried.add((mouse.cell, mouse.heading))
        mouse.paint(mouse.cell, "c")
        for turn in (LEFT, AHEAD, RIGHT, BACK):
            direction = (mouse.heading + turn) % 4
            if not mouse.walls[side_of(mouse.cell, direction)]:
                if not mouse.step(direction):
                    tried.clear()
                break
    log("Arrived." if mouse.goal else "Back where it has been before: the wall leads nowhere.")


if __name__ == "__main__":
    main()
