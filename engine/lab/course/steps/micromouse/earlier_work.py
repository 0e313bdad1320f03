"""The pieces of the student's mouse. Each step starts from those that the steps before it made."""

from engine.lab.course.steps.remember.earlier_work import ADD_WALL, BESIDE, LOOK

GEOMETRY = f"STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n\n\n{BESIDE}"

FLOOD = """\
def flood(walls, targets, cells):
    steps = {}
    for target in targets:
        steps[target] = 0
    queue = deque(targets)
    while queue:
        cell = queue.popleft()
        for heading in range(4):
            near = beside(cell, heading)
            if near in cells and near not in steps:
                if (cell, heading) not in walls:
                    steps[near] = steps[cell] + 1
                    queue.append(near)
    return steps
"""

MOUSE = f"""\
from collections import deque

import API

WIDTH = API.mazeWidth()
HEIGHT = API.mazeHeight()
START = (0, 0)
CELLS = set()  # every cell of the maze
for x in range(WIDTH):
    for y in range(HEIGHT):
        CELLS.add((x, y))
CENTRE = set()  # the 1, 2 or 4 cells in the middle
# // divides, and rounds down.
for x in [(WIDTH - 1) // 2, WIDTH // 2]:
    for y in [(HEIGHT - 1) // 2, HEIGHT // 2]:
        CENTRE.add((x, y))

walls = set()
{GEOMETRY}

def face(heading, wanted):
    turns = (wanted - heading) % 4
    if turns == 3:
        API.turnLeft()  # cheaper than three right turns
    else:
        for turn in range(turns):
            API.turnRight()
    return wanted


{ADD_WALL}

{LOOK}

{FLOOD}"""

DOWNHILL = """\
def downhill(cell, steps):
    for way in [0, 1, 3, 2]:  # any order will do
        near = beside(cell, way)
        if near in steps and (cell, way) not in walls:
            if steps[near] < steps[cell]:
                return way
"""

TO_THE_CENTRE = """\
cell = START
heading = 0
while cell not in CENTRE:
    look(walls, cell, heading)
    steps = flood(walls, CENTRE, CELLS)
    heading = face(heading, downhill(cell, steps))
    API.moveForward()
    cell = beside(cell, heading)
"""
