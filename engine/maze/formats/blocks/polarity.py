"""Which of a grid's two main symbols is the floor. Programs use 1 for either."""

from collections.abc import Mapping, Sequence

from engine.formats.reading import OPEN_FLAG, Choices, Guess
from engine.grid import Grid, Square
from engine.maze.formats.blocks import outline
from engine.maze.formats.blocks.symbols import ALWAYS_WALLS, Symbols, is_usual, name
from engine.maze.formats.blocks.table import BLANK
from engine.maze.formats.marks import OUR_START, Role

FEWEST_SIDE_FOR_A_RIM = 5
JOINED_SHARE = 0.8


def settle(
    symbols: Symbols, size: Grid, choices: Choices, legend: Mapping[str, Role], ends: list[Square]
) -> tuple[bool, list[Guess]]:
    """Swaps the wall and the floor if need be. Returns whether it has, and what it guessed."""
    chosen = symbols.chosen_open(choices)
    is_chosen = symbols.wall in chosen or symbols.floor in chosen
    reason = "" if is_chosen else _reason_to_swap(symbols, size, legend, ends)
    is_swapped = (
        symbols.wall in chosen and symbols.floor not in chosen if is_chosen else bool(reason)
    )
    if choices.is_swapped:
        is_swapped = not is_swapped
    if is_swapped:
        symbols.swap()
    wall, floor = symbols.wall, symbols.floor
    is_walled_in = (
        symbols.on_rim[floor] <= outline.MOST_GAPS
        and 4 * symbols.on_rim[floor] < symbols.on_rim.total()
    )
    is_evident = (
        (is_walled_in and not symbols.frame)
        or legend.get(wall) is Role.WALL
        or floor in (BLANK, ".")
    )
    if is_chosen or not (wall and floor) or (is_evident and not is_swapped):
        return is_swapped, []
    text = f"{name(floor)} is open and {name(wall)} solid"
    text += f" ({reason})" if reason and not choices.is_swapped else ""
    doubt = ""
    if not (reason or is_swapped or is_usual(wall, floor)):
        doubt = f"nothing says which of {name(floor)} and {name(wall)} is the floor"
    return is_swapped, [Guess(text, OPEN_FLAG, doubt)]


def _reason_to_swap(
    symbols: Symbols, size: Grid, legend: Mapping[str, Role], stated: Sequence[Square]
) -> str:
    """Returns why what looks like the wall must be the floor, or "" if it need not be.

    `stated` are the ends that were chosen or stated, under the likeliest reading of their numbers.
    """
    wall, floor = symbols.wall, symbols.floor
    if Role.WALL in (legend.get(wall), legend.get(floor)):
        return "" if legend.get(wall) is Role.WALL else "the text says so"
    walls, floors = (set(symbols.squares(symbol)) for symbol in (wall, floor))
    others = set(size.squares) - walls - floors - set(symbols.squares(symbols.frame))
    marked = symbols.squares(*symbols.marks, *symbols.lone)
    is_ours = OUR_START in symbols.marks and (wall, floor) == ("1", "0")
    if is_ours or not floors or outline.gaps(size, walls | (others - set(marked))) is not None:
        return ""
    if Role.FLOOR in (legend.get(wall), legend.get(floor)):
        return "" if legend.get(floor) is Role.FLOOR else "the text says so"
    if wall in ALWAYS_WALLS:
        return ""
    if stated and (set(stated) <= walls | others) != (set(stated) <= floors | others):
        return "the ends stand on it" if set(stated) <= walls | others else ""
    if floor in (BLANK, "."):
        return ""
    if outline.gaps(size, floors) is not None and _fills_the_inside(size, walls | others):
        return "the other makes the rim"
    ends = list(dict.fromkeys([*marked, *stated]))
    if len(ends) > 1 and _joins(size, floors | others, ends):
        return ""
    if len(ends) > 1:
        return "only it joins the ends" if _joins(size, walls | others, ends) else ""
    corners, ring = [0, size.squares[-1]], set(outline.rim(size))
    crosses = _joins(size, walls | others, corners) and not _joins(size, walls & ring, corners)
    is_open_too = _joins(size, floors | others, corners)
    return "it leads from corner to corner" if crosses and not is_open_too else ""


def _joins(size: Grid, squares: set[Square], ends: Sequence[Square]) -> bool:
    return ends[-1] in size.distances(ends[:1], within=squares)


def _fills_the_inside(size: Grid, squares: set[Square]) -> bool:
    """Whether the squares join up and fill the inside, as corridors do and obstacles do not."""
    if min(size.width, size.height) < FEWEST_SIDE_FOR_A_RIM:
        return False
    in_order = sorted(squares)
    pieces = (
        size.distances([origin], within=squares) for origin in in_order[:: len(squares) // 3 + 1]
    )
    largest = max(map(len, pieces), default=0)
    inside = (size.width - 2) * (size.height - 2)
    return largest >= max(JOINED_SHARE * len(squares), 0.4 * inside)
