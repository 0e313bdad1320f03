"""The symbols that mark a maze's start and goals, in any grid or drawing."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto

from engine.formats.reading import GOAL_FLAG, START_FLAG


class Role(StrEnum):
    WALL = auto()
    FLOOR = auto()
    START = auto()
    GOAL = auto()


ENDS = {Role.START: "start", Role.GOAL: "goal"}
FLAGS = {Role.START: START_FLAG, Role.GOAL: GOAL_FLAG}
OUR_START, OUR_GOAL = "RE"  # The text screen uses these, and so do the block grids that we write.
SURE = {"S": Role.START, OUR_START: Role.START, "G": Role.GOAL, OUR_GOAL: Role.GOAL}
# Each pair is a start and a goal, if both of its symbols stand once.
PAIRS = ("AB", "23", "SF", "BE", "EX", "IF", "IS")
BLOCKS = frozenset("█*#")  # solid squares, as text screens draw them
ROUTE = frozenset("*.·•+OX^V<>")  # Programs leave these behind on the squares that they visit.


def usual_marks(counts: Mapping[str, int]) -> dict[str, Role]:
    """The symbols that are ends by a common convention."""
    capitals: Counter[str] = Counter()
    for symbol, count in counts.items():
        capitals[symbol.upper()] += count
    roles = {letter: role for letter, role in SURE.items() if letter in capitals}
    for start, goal in map(tuple, PAIRS):
        if capitals[start] == capitals[goal] == 1 and roles.keys() <= {start, goal}:
            roles = {start: Role.START, goal: Role.GOAL}
            break
    return {symbol: roles[symbol.upper()] for symbol in counts if symbol.upper() in roles}
