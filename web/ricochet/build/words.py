"""The words of the Ricochet editor."""

from types import MappingProxyType

from engine.ricochet.board import COLOURS, Robot, Slant
from engine.ricochet.building.editing import BoardTool
from web.shell.games.words import EDITOR_KEYS

KEYS = f"{EDITOR_KEYS} · / and \\ a barrier"
OPENED_WITHOUT_BARRIERS = "Opened without its tiles’ barriers. Undo brings back your draft."
ON_THE_GOAL = "The robot is on the goal already."
SLANTS = MappingProxyType(
    {Slant.RISING: "rising to the right", Slant.FALLING: "falling to the right"}
)

# Each tool's name, and how to use it.
TOOLS = MappingProxyType(
    {
        BoardTool.GOAL: ("Goal", "Choose a square as the goal. Drag robots into place."),
        BoardTool.WALLS: ("Walls", "Press the side of a square to put up a wall or take it down."),
        BoardTool.ROBOTS: ("Robots", "Drag a robot, or choose it and then its new square."),
        BoardTool.TARGETS: ("Targets", "Choose a mark, then a square to put it on or off."),
        BoardTool.BARRIERS: (
            "Barriers",
            "Choose a colour and a slant, then a square to put it on or off.",
        ),
    }
)


def choose_square(robot: Robot) -> str:
    return f"Choose a square for robot {robot + 1}."


def barrier_colour(robot: Robot) -> str:
    return f"{robot + 1} {COLOURS[robot]}"


def barrier_tool(robot: Robot, slant: Slant) -> str:
    barrier = f"{COLOURS[robot]} barrier, {SLANTS[slant]}"
    return f"Choose a square for a {barrier}. The same again takes it off."
