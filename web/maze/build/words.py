"""The words of the maze editor."""

from types import MappingProxyType

from engine.maze.editing import MazeTool

HEADING, RULES_MET = "Your maze", "rules met"
YES, NO = "Yes", "No"

# Each tool's name, and how to use it.
TOOLS = MappingProxyType(
    {
        MazeTool.WALLS: ("Walls", "Press to put up a wall or take it down."),
        MazeTool.START: ("Start", "Choose a square to start there."),
        MazeTool.GOALS: ("Goals", "Choose a square to make it a goal, or to clear one."),
    }
)
