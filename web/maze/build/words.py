"""The words of the maze editor."""

from types import MappingProxyType

from engine.maze.editing import MazeTool
from engine.messages import msg, msg_in
from web.shell.screen import Item

HEADING, RULES_MET = msg("Your maze"), msg("rules met")
YES, NO = msg("Yes"), msg("No")

# Each tool's name, and how to use it.
TOOLS = MappingProxyType(
    {
        MazeTool.WALLS: Item(
            msg("Walls"), detail=msg("Drag to draw walls. Start on one to erase."), icon="pencil"
        ),
        MazeTool.START: Item(
            msg_in("a maze's start", "Start"),
            detail=msg("Choose a square to start there."),
            icon="bot",
        ),
        MazeTool.GOALS: Item(
            msg("Goals"), detail=msg("Choose a square to add or clear a goal."), icon="star"
        ),
    }
)
TOO_NARROW = msg("a maze needs at least 2 cells each way")
