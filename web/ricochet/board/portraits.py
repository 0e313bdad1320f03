"""Robots, goals and moves as small pictures, for the lists around a board."""

from functools import lru_cache

from engine import pieces
from engine.picture import Scene, portrait
from engine.ricochet import drawing
from engine.ricochet.board import Robot
from engine.ricochet.rules import Puzzle, RicochetGame
from web.ricochet import words
from web.shell.screen import Item

MOVES_LISTED = 40
# These are in the order of `Direction`.
ARROWS = (
    Item("", icon="arrow-up"),
    Item("", icon="arrow-right"),
    Item("", icon="arrow-down"),
    Item("", icon="arrow-left"),
)


@lru_cache
def of_robot(robot: Robot | None) -> Scene:
    """None stands for any robot."""
    if robot is None:
        return portrait(pieces.robot(pieces.HEADS[0], drawing.colour_of(None), words.ANY_ROBOT))
    return portrait(drawing.robot(robot))


@lru_cache(maxsize=2)
def tokens(puzzle: Puzzle) -> tuple[Item, Item]:
    robot, goal = of_robot(puzzle.goal.robot), drawing.goal_portrait(puzzle)
    return Item("", picture=robot), Item("", picture=goal)


def robot_key(robot: Robot | None, chosen: Robot | None) -> Item:
    return Item(words.scorer(robot), robot, current=robot == chosen, picture=of_robot(robot))


def move_chips(game: RicochetGame) -> list[Item]:
    """Returns the moves around the current one. Undone moves stay, faded, for a click to redo."""
    moves, played = game.moves + game.undone, len(game.moves)
    # The list moves on by half its length at a time, since that redraws every picture in it.
    half = MOVES_LISTED // 2
    first = max(played // half - 1, 0) * half
    return [
        ARROWS[move.direction]._replace(
            value=count,
            tone="" if count <= played else "silver",
            label=words.chip_label(count, move),
            current=count == played,
            picture=of_robot(move.robot),
        )
        for count, move in enumerate(moves[first : first + MOVES_LISTED], first + 1)
    ]
