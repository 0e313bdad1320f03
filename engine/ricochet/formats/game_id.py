"""DriftingDroids game IDs, such as 0765+42+2E21BD0F+93: tiles, robots and target, in hex."""

import re

from engine.errors import InputError, quoted
from engine.formats.typed import plain
from engine.messages import msg
from engine.ricochet import tiles
from engine.ricochet.rules import Goal, Puzzle

ANY_ROBOT = 0xF

_OPENING = re.compile(r"(?<![0-9A-Z])[0-9A-Z]{4} ?\+ ?[0-9A-Z]{2} ?\+", re.IGNORECASE)
_ID = re.compile(r"([0-9A-F]{4})\+([0-9A-F])([0-9A-F])\+((?:[0-9A-F]{2})+)\+([0-9A-F]{2})(?![\w+])")


def is_in(text: str) -> bool:
    return _OPENING.search(plain(text)) is not None


def read(text: str) -> Puzzle:
    text = plain(text)
    first, *others = _OPENING.finditer(text)
    if others:
        raise InputError(
            msg("it holds {number} game IDs; give one at a time", number=len(others) + 1)
        )
    written = re.sub(r" ?\+ ?", "+", text[first.start() :]).upper()
    parts = _ID.match(written)
    if not parts:
        raise InputError(
            msg(
                "{found} is not a game ID, which is four groups of hex digits such as "
                "0765+42+2E21BD0F+93",
                found=quoted(written.split()[0]),
            )
        )
    layout, count, scorer, robots, target = parts.groups()
    squares = tuple(bytes.fromhex(robots))
    if len(squares) != int(count, 16):
        raise InputError(
            msg(
                "the ID promises {promised} robots, but places {found}",
                promised=int(count, 16),
                found=len(squares),
            )
        )
    board = tiles.board_of(tuple(int(tile, 16) for tile in layout))
    robot = int(scorer, 16)
    return Puzzle(board, squares, Goal(None if robot == ANY_ROBOT else robot, int(target, 16)))


def write(puzzle: Puzzle) -> str:
    layout = tiles.layout_of(puzzle.board.grid)
    is_hub_used = set(tiles.HUB) & {*puzzle.robots, puzzle.goal.square}
    if layout is None or (is_hub_used and tiles.board_of(layout).grid != puzzle.board.grid):
        raise InputError(
            msg("a game ID holds only boards whose walls are those of four boxed tiles")
        )
    if puzzle.turn_rule:
        raise InputError(msg("a game ID has no place for the turn rule; switch it off first"))
    scorer = ANY_ROBOT if puzzle.goal.robot is None else puzzle.goal.robot
    return (
        "".join(f"{tile:X}" for tile in layout)
        + f"+{len(puzzle.robots)}{scorer:X}+{bytes(puzzle.robots).hex().upper()}"
        + f"+{puzzle.goal.square:02X}"
    )
