"""Challenges as the saves hold them, among the matches. Each puzzle has one result: its first.

`KEY challenge opened` has the time at which a challenge on the puzzle was first opened, and
`KEY challenge result` the player's result, as a challenge's code with no name.
"""

from engine.ricochet.formats import link
from engine.ricochet.rules import Puzzle


def opened_key(puzzle: Puzzle) -> str:
    return f"{link.identity(puzzle).key} challenge opened"


def result_key(puzzle: Puzzle) -> str:
    return f"{link.identity(puzzle).key} challenge result"
