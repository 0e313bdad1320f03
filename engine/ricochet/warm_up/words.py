"""What the warm-up says. It is in the engine so that the build can put it into the tables."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.grid import Grid, Square
from engine.ricochet.board import COLOURS, Robot
from engine.ricochet.rules import Puzzle


class Script(NamedTuple):
    board: str  # the name of a file in boards/lessons
    heading: str
    coaching: Mapping[str, str]  # Each line is for the position that these moves lead to.
    moral: str


SCRIPTS = (
    Script(
        "slide",
        "Robots can’t stop.\nGet red to the star.",
        {"": "Swipe right."},
        "It slid until it hit a wall.",
    ),
    Script(
        "corner",
        "They can’t steer, either.\nStop first, then turn.",
        {"": "Slide up to the wall. Each ring shows where red would stop.", "1U": "Now go right."},
        "Every stop is a chance to turn.",
    ),
    Script(
        "bounce",
        "No straight way in?\nBounce off the walls.",
        {
            "": "It takes three moves. Which wall would stop red on the star?",
            "1U": "Good. Now get above the star.",
            "1U 1R": "One more.",
        },
        "The long way round was the way.",
    ),
    Script(
        "blocker",
        "No wall to stop you?\nAnother robot will do.",
        {"": "Green is parked just past the star. Run red into it.", "1D": "Now bump into green."},
        "Robots make fine brakes.",
    ),
    Script(
        "block",
        "Every robot can move.\nPut green in the way.",
        {
            "": "Swipe green down.",
            "1U": "Red would slide past the star. Move green down first.",
            "2D": "Green is in place. Now swipe red up.",
            "2D 1U": "Send red across.",
        },
        "That is the whole game. You are ready.",
    ),
)

ASTRAY = "Wandered off? Undo a move, or restart."
KEYS = "Arrows slide, 1 and 2 pick a robot, Z undoes a move, and S restarts."


def place(number: int) -> str:
    return f"Puzzle {number} of {len(SCRIPTS)}"


def introduction(number: int, heading: str, puzzle: Puzzle) -> str:
    grid = puzzle.board.grid
    robots = (where(robot, grid, square) for robot, square in enumerate(puzzle.robots))
    star = f"The star is on {grid.name(puzzle.goal.square)}."
    return " ".join((f"{place(number)}.", *heading.splitlines(), *robots, star))


def where(robot: Robot, grid: Grid, square: Square) -> str:
    return f"Robot {robot + 1}, {COLOURS[robot]}, is on {grid.name(square)}."


def no_such_robot(robot: Robot) -> str:
    return f"There is no robot {robot + 1} in this puzzle."
