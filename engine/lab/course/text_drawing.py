"""A case's maze or board as text, with the answer that was expected."""

from engine.grid import Square
from engine.lab.course.model import Case, Expected
from engine.lab.course.worlds import BoardWorld, MazeWorld, MouseWorld, world_for
from engine.maze.formats.drawn import GOAL, START, drawing

ROUTE, SQUARE = "*?"
MARGIN = 2  # for the number of a row


def lines(case: Case, expected: Expected) -> list[str]:
    """A text game has none, since its screens show its board."""
    world = world_for(case)
    marks = dict.fromkeys(expected.route, ROUTE) | dict.fromkeys(expected.squares, SQUARE)
    if isinstance(world, BoardWorld):
        robots = {square: str(robot) for robot, square in enumerate(world.puzzle.robots)}
        pieces: dict[Square, str] = {world.puzzle.goal.square: GOAL} | robots
        rows = range(world.grid.height)
        key = ["A square is (row, column). The numbers are the robots, and G is the goal."]
    elif isinstance(world, MazeWorld | MouseWorld):
        pieces = dict.fromkeys(world.maze.goals, GOAL) | {world.maze.start: START}
        rows = range(world.grid.height)[::-1]
        key = ["A cell is (x, y), from the bottom left. S is the start, and G is the goal."]
    else:
        return []
    if expected.route:
        key.append(f"{ROUTE} marks a right route.")
    if expected.squares:
        key.append(f"{SQUARE} marks where to look.")
    labels = {square: pieces.get(square, "") + marks.get(square, "") for square in pieces | marks}
    heading = "".join(f"{column:^4}" for column in range(world.grid.width))
    numbered = [
        f"{rows[index // 2] if index % 2 else '':>{MARGIN}} {line}"
        for index, line in enumerate(drawing(world.grid, labels))
    ]
    return [" " * (MARGIN + 2) + heading.rstrip(), *numbered, *key]
