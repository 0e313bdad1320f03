"""The functions that the student writes in this chapter, for the steps that build on them."""

HEAD = """\
import API

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
"""

FACE = """\
def face(heading, wanted):
    while heading != wanted:
        API.turnRight()
        heading = (heading + 1) % 4
    return heading
"""

BESIDE = """\
def beside(cell, heading):
    x, y = cell
    across, up = STEPS[heading]
    return (x + across, y + up)
"""

ADD_WALL = """\
def add_wall(walls, cell, side):
    x, y = cell
    API.setWall(x, y, "nesw"[side])
    walls.add((cell, side))
    walls.add((beside(cell, side), (side + 2) % 4))
"""

LOOK = """\
def look(walls, cell, heading):
    if API.wallFront():
        add_wall(walls, cell, heading)
    if API.wallRight():
        add_wall(walls, cell, (heading + 1) % 4)
    if API.wallBack():
        add_wall(walls, cell, (heading + 2) % 4)
    if API.wallLeft():
        add_wall(walls, cell, (heading + 3) % 4)
"""

NEW_WAY = """\
def new_way(walls, visited, cell):
    for side in range(4):
        if (cell, side) not in walls:
            if beside(cell, side) not in visited:
                return side
    return None
"""


def program(*parts: str) -> str:
    """Joins the parts under the import and `STEPS`."""
    return "\n\n".join([HEAD, *parts])
