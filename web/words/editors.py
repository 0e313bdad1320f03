"""The two editors."""

from types import MappingProxyType

from engine.maze.editing import Tool as MazeTool
from engine.ricochet import tiles
from engine.ricochet.board import Robot
from engine.ricochet.editing import Tool as BoardTool

KEYS = "Arrows choose a square · Enter uses the tool · U R D L switch a wall"
UNDONE, REDONE = "Undone.", "Redone."
OPENED = "Opened in the editor. Undo brings back your draft."
CHOOSE_A_SQUARE = "Choose a square with the arrow keys first."
NOT_CHANGED = "Nothing was changed"
PICKING = "Pick your board’s four tiles"
ON_THE_GOAL = "The robot is on the goal already."
MAZE_HEADING = "Your maze"
STEPS, RULES_MET = " steps", "rules met"
YES_OR_NO = "No", "Yes"

# Each tool's name, and how to use it.
BOARD_TOOLS = MappingProxyType(
    {
        BoardTool.GOAL: ("Goal", "Choose a square as the goal. Drag robots into place."),
        BoardTool.WALLS: ("Walls", "Press the side of a square to put up a wall or take it down."),
        BoardTool.ROBOTS: ("Robots", "Drag a robot, or choose it and then its new square."),
        BoardTool.TARGETS: ("Targets", "Choose a mark, then a square to put it on or off."),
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


def next_tile(corner: int) -> str:
    return f"Tile {corner + 1} of 4: which is at the {tiles.CORNERS[corner]} of your board?"


def tile(corner: int, number: tiles.Tile) -> str:
    name, targets = tiles.board_of((0,) * 4).grid.name, tiles.laid(number, corner)[1]
    return f"Tile {number:X}: " + "; ".join(f"{t.mark} on {name(t.square)}" for t in targets)
