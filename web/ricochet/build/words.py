"""The words of the Ricochet editor."""

from types import MappingProxyType

from engine.messages import capitalised, joined, msg, sentences
from engine.ricochet.board import COLOUR_NAMES, Robot, Slant, Target
from engine.ricochet.building.editing import BoardTool
from web.shell.games.words import EDITOR_KEYS
from web.shell.screen import Item

KEYS = joined(" · ", [EDITOR_KEYS, msg("/ and \\ a barrier")])
OPENED_WITHOUT_BARRIERS = msg("Opened without barriers. Undo brings back your draft.")
ON_THE_GOAL = msg("The robot is on the goal already.")

# Each tool's name, and how to use it.
TOOLS = MappingProxyType(
    {
        BoardTool.WALLS: Item(
            msg("Walls"), detail=msg("Drag along the lines to draw or erase."), icon="pencil"
        ),
        BoardTool.ROBOTS: Item(
            msg("Robots"), detail=msg("Drag a robot, or choose it and a square."), icon="bot"
        ),
        BoardTool.GOAL: Item(
            msg("Goal"), detail=msg("Choose a square, and who must get there."), icon="star"
        ),
        BoardTool.TARGETS: Item(
            msg("Targets"), detail=msg("Choose a square to put the mark on or off."), icon="shapes"
        ),
        BoardTool.BARRIERS: Item(
            msg("Barriers"), detail=msg("Choose a square to put a barrier on or off."), icon="slash"
        ),
    }
)


def mark_name(target: Target) -> str:
    if target.symbol is None:
        return msg("Letter {letter}", letter=target.letter)
    return capitalised(target.label)


def choose_square(robot: Robot) -> str:
    return msg("Choose a square for robot {robot}.", robot=robot + 1)


def barrier_colour(robot: Robot) -> str:
    colour = capitalised(COLOUR_NAMES[robot])
    return msg("{colour} barrier, for robot {robot}", colour=colour, robot=robot + 1)


def barrier_tool(robot: Robot, slant: Slant) -> str:
    colour = COLOUR_NAMES[robot]
    if slant is Slant.RISING:
        choose = msg("Choose a square for a {colour} barrier, rising to the right.", colour=colour)
    else:
        choose = msg("Choose a square for a {colour} barrier, falling to the right.", colour=colour)
    return sentences(choose, msg("The same again takes it off."))
