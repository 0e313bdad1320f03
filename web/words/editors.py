"""The two editors."""

from types import MappingProxyType

from engine.maze.editing import MazeTool
from engine.ricochet.board import COLOURS, Robot, Slant
from engine.ricochet.building.editing import BoardTool

KEYS = "Arrows choose a square · Enter uses the tool · U R D L switch a wall"
BOARD_KEYS = f"{KEYS} · / and \\ a barrier"
OPENED_WITHOUT_BARRIERS = "Opened without its tiles’ barriers. Undo brings back your draft."
UNDONE, REDONE = "Undone.", "Redone."
OPENED = "Opened in the editor. Undo brings back your draft."
CHOOSE_A_SQUARE = "Choose a square with the arrow keys first."
NOT_CHANGED = "Nothing was changed"
ON_THE_GOAL = "The robot is on the goal already."
MAZE_HEADING = "Your maze"
STEPS, RULES_MET = " steps", "rules met"
YES_OR_NO = "No", "Yes"
SLANTS = MappingProxyType(
    {Slant.RISING: "rising to the right", Slant.FALLING: "falling to the right"}
)

# Each tool's name, and how to use it.
BOARD_TOOLS = MappingProxyType(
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
MAZE_TOOLS = MappingProxyType(
    {
        MazeTool.WALLS: ("Walls", "Press to put up a wall or take it down."),
        MazeTool.START: ("Start", "Choose a square to start there."),
        MazeTool.GOALS: ("Goals", "Choose a square to make it a goal, or to clear one."),
    }
)


def choose_square(robot: Robot) -> str:
    return f"Choose a square for robot {robot + 1}."


def barrier_colour(robot: Robot) -> str:
    return f"{robot + 1} {COLOURS[robot]}"


def barrier_tool(robot: Robot, slant: Slant) -> str:
    barrier = f"{COLOURS[robot]} barrier, {SLANTS[slant]}"
    return f"Choose a square for a {barrier}. The same again takes it off."
