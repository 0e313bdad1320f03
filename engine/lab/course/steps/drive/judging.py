"""What the steps that drive a mouse have in common."""

from itertools import pairwise

from engine.lab.course.attempt import Attempt
from engine.lab.course.mishaps import has_crashed
from engine.lab.course.model import Expected, Fault
from engine.lab.course.steps.drive.layouts import cells_along, shortest_way
from engine.lab.course.worlds.maze import Cell
from engine.lab.course.worlds.mouse import Stance
from engine.maze.model import cell_of, square_of
from engine.maze.mouse.simulator import Ending
from engine.messages import msg, sentences

COMPASS = (msg("north"), msg("east"), msg("south"), msg("west"))

# A call begins with this, in case the student has tried their function at the end of the program.
FROM_THE_START = """\
import API
if API.getStat("total-distance") or API.getStat("total-turns"): API.ackReset()
"""


def ends_in_goal(attempt: Attempt) -> Fault | None:
    mouse, maze = attempt.mouse, attempt.mouse.maze
    if mouse.path[-1] in maze.goals:
        return None
    goal = cell_of(maze.grid, min(maze.goals))
    if len(mouse.path) > 1:
        where = msg("The mouse stopped in cell {cell}.", cell=mouse.cells[-1])
    else:
        where = msg("The mouse did not move.")
    wanted = msg("It should end in the goal, {goal}.", goal=goal)
    route = squares_of(attempt, *cells_along(shortest_way(maze)))
    return Fault(sentences(where, wanted), Expected(route=route))


def squares_of(attempt: Attempt, *cells: Cell) -> tuple[int, ...]:
    return tuple(square_of(attempt.mouse.grid, *cell) for cell in cells)


def has_finished(attempt: Attempt) -> bool:
    return attempt.end.ending is Ending.FINISHED


def went_on_and_on(attempt: Attempt) -> bool:
    return attempt.end.ending is Ending.STEP_LIMIT


def turns(attempt: Attempt) -> list[tuple[Stance, Stance]]:
    """Each turn that the mouse made, as its stance before and after."""
    return [(a, b) for a, b in pairwise(attempt.mouse.stances) if a.heading != b.heading]


def moves(attempt: Attempt) -> list[tuple[Stance, Stance]]:
    return [(a, b) for a, b in pairwise(attempt.mouse.stances) if a.cell != b.cell]


def turns_too_soon(attempt: Attempt) -> bool:
    """Whether its last turn before a crash was made while the way ahead was still open."""
    made = turns(attempt)
    return has_crashed(attempt) and bool(made) and not attempt.mouse.has_wall(*made[-1][0])


def turns_the_wrong_way(attempt: Attempt) -> bool:
    """Whether its first turn was towards the wall at a corner, which it never got past."""
    mouse, made = attempt.mouse, turns(attempt)
    if not made:
        return False
    before, (cell, heading) = made[0]
    is_corner = mouse.has_wall(*before) and not mouse.has_wall(cell, heading + 2)
    is_furthest = list(dict.fromkeys(mouse.cells))[-1] == cell
    return is_corner and is_furthest and mouse.has_wall(cell, heading)
