"""The keys, among the settings, of where the player last was."""

from enum import StrEnum


class Place(StrEnum):
    RICOCHET = "last ricochet"
    RICOCHET_PUZZLE = "last ricochet puzzle"
    MAZE = "last maze"
    MAZE_PUZZLE = "last maze puzzle"
    LAB = "last lab"
    LAB_MAZE = "last lab puzzle"
    RUNG = "last rung"
    ENDLESS = "last endless"
    PROGRAM = "last program"
