"""The symbols that mark a maze's start and goals, in any grid or drawing."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto

from engine.errors import InputError
from engine.formats.reading import GOAL_FLAG, START_FLAG
from engine.messages import msg


class Role(StrEnum):
    WALL = auto()
    FLOOR = auto()
    START = auto()
    GOAL = auto()


ENDS = Role.START, Role.GOAL
FLAGS = {Role.START: START_FLAG, Role.GOAL: GOAL_FLAG}
OUR_START, OUR_GOAL = "RE"  # The text screen uses these, and so do the block grids that we write.
SURE = {"S": Role.START, OUR_START: Role.START, "G": Role.GOAL, OUR_GOAL: Role.GOAL}
# Each pair is a start and a goal, if both of its symbols stand once.
PAIRS = ("AB", "23", "SF", "BE", "EX", "IF", "IS")
BLOCKS = frozenset("█*#")  # solid squares, as text screens draw them
ROUTE = frozenset("*.·•+OX^V<>")  # Programs leave these behind on the squares that they visit.
END_WORDS = {
    Role.START: "start|source|src|begin|entrance|entry|origin|init|initial|player|inicio|entrada",
    Role.GOAL: "goal|end|exit|target|dest|destination|dst|finish|final|fin|salida|saida",
}

# The word may be a part of a name, as in `lab.start` or `mazeStart`. Java's `final` is not one.
_AFTER_AN_END = re.compile(
    rf"(?:(?<![A-Za-z])|(?=[A-Z]))(?!final )(?i:(?:{'|'.join(END_WORDS.values())})(?:s|ing)?)"
    r"(?![a-z])(?=([^\d\n;]{0,30}+(?:(?<=[:(\[{])\s{0,20}+)?\d[^\n;]{0,40}+))"
)


def end_name(role: Role) -> str:
    # Translators: Both are the subjects of their sentences.
    return msg("the start") if role is Role.START else msg("the goal")


def numbers_after_ends(text: str) -> set[int]:
    """Returns the numbers that follow words such as start and goal, and so may place an end."""
    tails = _AFTER_AN_END.findall(text)
    return {int(number) for tail in tails for number in re.findall(r"\d+", tail)}


def refuse_robots(symbols: Iterable[str]) -> None:
    """Refuses a Ricochet board, whose red and green robots would pass for a start and a goal."""
    if {symbol.upper() for symbol in symbols} >= set("RGBY"):
        raise InputError(
            msg(
                "it has robots R, G, B and Y, so it is a Ricochet board in a format that is "
                "not read"
            )
        )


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
