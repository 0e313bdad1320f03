"""Go on into any new cell, and back up when there is none.

It finds every goal that can be reached, but pays no heed to where the goal might be.
"""

from mouse import Mouse, log


def main() -> None:
    mouse = Mouse()
    way_back: list[int] = []
    entered = {mouse.cell}
    while mouse.goal is None:
        ways = mouse.ways(mouse.cell, hopeful=False)
        if fresh := [direction for direction, cell in ways if cell not in entered]:
            direction = mouse.heading if mouse.heading in fresh else fresh[0]
            mouse.paint(mouse.cell, "g")
            way_back.append((direction + 2) % 4)
        elif way_back:
            mouse.paint(mouse.cell, "a")
            direction = way_back.pop()
        else:
            log("Every cell has been tried: the goal cannot be reached.")
            return
        if not mouse.step(direction):
            way_back, entered = [], set()
        entered.add(mouse.cell)
    log("Arrived.")


if __name__ == "__main__":
    main()
