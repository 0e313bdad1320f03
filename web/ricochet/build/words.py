"""The words of the Ricochet editor."""

from types import MappingProxyType

from engine.ricochet.board import COLOURS, Robot, Slant
from engine.ricochet.building.editing import BoardTool
from web.shell.games.words import EDITOR_KEYS
from web.shell.screen import Item

KEYS = f"{EDITOR_KEYS} · / and \\ a barrier"
OPENED_WITHOUT_BARRIERS = "Opened without barriers. Undo brings back your draft."
ON_THE_GOAL = "The robot is on the goal already."
SLANTS = MappingProxyType(
    {Slant.RISING: "rising to the right", Slant.FALLING: "falling to the right"}
)

# Each tool's name, and how to use it.
TOOLS = MappingProxyType(
    {
        BoardTool.WALLS: Item(
            "Walls", detail="Drag along the lines to draw or erase.", icon="pencil"
        ),
        BoardTool.ROBOTS: Item(
            "Robots", detail="Drag a robot, or choose it and a square.", icon="bot"
        ),
        BoardTool.GOAL: Item(
            "Goal", detail="Choose a square, and who must get there.", icon="star"
        ),
        BoardTool.TARGETS: Item(
            "Targets", detail="Choose a square to put the mark on or off.", icon="shapes"
        ),
        BoardTool.BARRIERS: Item(
            "Barriers", detail="Choose a square to put a barrier on or off.", icon="slash"
        ),
    }
)


def mark_name(mark: str) -> str:
    return f"Letter {mark}" if len(mark) == 1 else mark.capitalize()


def choose_square(robot: Robot) -> str:
    return f"Choose a square for robot {robot + 1}."


def barrier_colour(robot: Robot) -> str:
    return f"{COLOURS[robot].capitalize()} barrier, for robot {robot + 1}"


def barrier_tool(robot: Robot, slant: Slant) -> str:
    barrier = f"{COLOURS[robot]} barrier, {SLANTS[slant]}"
    return f"Choose a square for a {barrier}. The same again takes it off."
