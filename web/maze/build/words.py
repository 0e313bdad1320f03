"""The words of the maze editor."""

from types import MappingProxyType

from engine.maze.editing import MazeTool
from web.shell.screen import Item

HEADING, RULES_MET = "Your maze", "rules met"
YES, NO = "Yes", "No"

# Each tool's name, and how to use it.
TOOLS = MappingProxyType(
    {
        MazeTool.WALLS: Item(
            "Walls", detail="Drag to draw walls. Start on one to erase.", icon="pencil"
        ),
        MazeTool.START: Item("Start", detail="Choose a square to start there.", icon="bot"),
        MazeTool.GOALS: Item(
            "Goals", detail="Choose a square to add or clear a goal.", icon="star"
        ),
    }
)
