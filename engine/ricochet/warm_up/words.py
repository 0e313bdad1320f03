"""What the warm-up says. It is in the engine so that the build can put it into the tables."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.grid import Grid, Square
from engine.messages import msg, sentence, sentences
from engine.ricochet.board import COLOUR_NAMES, Robot
from engine.ricochet.rules import Puzzle


class Script(NamedTuple):
    board: str  # the name of a file in boards/lessons
    heading: str
    coaching: Mapping[str, str]  # Each line is for the position that these moves lead to.
    moral: str


SCRIPTS = (
    Script(
        "slide",
        msg("Robots can’t stop.\nGet red to the star."),
        {"": msg("Swipe right.")},
        msg("It slid until it hit a wall."),
    ),
    Script(
        "corner",
        msg("They can’t steer, either.\nStop first, then turn."),
        {
            "": msg("Slide up to the wall. Each ring shows where red would stop."),
            "1U": msg("Now go right."),
        },
        msg("Every stop is a chance to turn."),
    ),
    Script(
        "bounce",
        msg("No straight way in?\nBounce off the walls."),
        {
            "": msg("It takes three moves. Which wall would stop red on the star?"),
            "1U": msg("Good. Now get above the star."),
            "1U 1R": msg("One more."),
        },
        msg("The long way round was the way."),
    ),
    Script(
        "blocker",
        msg("No wall to stop you?\nAnother robot will do."),
        {
            "": msg("Green is parked just past the star. Run red into it."),
            "1D": msg("Now bump into green."),
        },
        msg("Robots make fine brakes."),
    ),
    Script(
        "block",
        msg("Every robot can move.\nPut green in the way."),
        {
            "": msg("Swipe green down."),
            "1U": msg("Red would slide past the star. Move green down first."),
            "2D": msg("Green is in place. Now swipe red up."),
            "2D 1U": msg("Send red across."),
        },
        msg("That is the whole game. You are ready."),
    ),
)

ASTRAY = msg("Wandered off? Undo a move, or restart.")
KEYS = msg("Arrows slide, 1 and 2 pick a robot, Z undoes a move, and S restarts.")


def place(number: int) -> str:
    return msg("Puzzle {number} of {total}", number=number, total=len(SCRIPTS))


def introduction(number: int, heading: str, puzzle: Puzzle) -> str:
    grid = puzzle.board.grid
    robots = (where(robot, grid, square) for robot, square in enumerate(puzzle.robots))
    star = msg("The star is on {square}.", square=grid.name(puzzle.goal.square))
    return sentences(sentence(place(number)), heading, *robots, star)


def where(robot: Robot, grid: Grid, square: Square) -> str:
    return msg(
        "Robot {robot}, {colour}, is on {square}.",
        robot=robot + 1,
        colour=COLOUR_NAMES[robot],
        square=grid.name(square),
    )


def no_such_robot(robot: Robot) -> str:
    return msg("There is no robot {robot} in this puzzle.", robot=robot + 1)
