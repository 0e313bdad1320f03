"""Which of a grid's two main symbols is the floor. Programs use 1 for either."""

from engine.formats.reading import OPEN_FLAG, Choices, Guess, question
from engine.maze.formats.blocks.attempt import Attempt
from engine.maze.formats.blocks.statements import Statements
from engine.maze.formats.blocks.symbols import ALWAYS_FLOORS, ALWAYS_WALLS, Symbols, is_usual, name
from engine.maze.formats.blocks.table import SymbolTable
from engine.maze.formats.marks import OUR_START, Role
from engine.messages import msg


def settle(table: SymbolTable, said: Statements, choices: Choices) -> tuple[Attempt, list[Guess]]:
    """Returns the reading to use, and all that was assumed or must be asked about it."""
    symbols = Symbols(table, said.legend)
    wall, floor, chosen = symbols.wall, symbols.floor, symbols.chosen_open(choices)
    if wall in chosen and floor not in chosen:
        swapped = Attempt(symbols, said, choices, floor, wall)
        return swapped, swapped.guesses
    usual = Attempt(symbols, said, choices, wall, floor)
    says_usual = said.legend.get(wall) is Role.WALL or said.legend.get(floor) is Role.FLOOR
    says_swapped = said.legend.get(wall) is Role.FLOOR or said.legend.get(floor) is Role.WALL
    is_ours = OUR_START in symbols.marks and (wall, floor) == ("1", "0")
    is_evident = is_ours or says_usual or wall in ALWAYS_WALLS or floor in ALWAYS_FLOORS
    if floor in chosen or not (wall and floor) or (is_evident and not says_swapped):
        return usual, usual.guesses
    swapped = Attempt(symbols, said, choices, floor, wall)
    if says_swapped:
        is_usual_plausible = is_evident or (usual.is_walled and usual.has_open_ends)
        is_contradicted = is_usual_plausible or not swapped.has_open_ends
        found = None if is_contradicted else swapped
    else:
        found = _only_reading(usual, swapped)
    if found is None:
        shown = usual if usual.has_open_ends else swapped
        why = msg(
            "nothing settles whether {first} or {second} is the floor",
            first=name(floor),
            second=name(wall),
        )
        return shown, [question(why, OPEN_FLAG), *shown.guesses]
    if found.is_walled and found is usual:
        return found, found.guesses
    remark = Guess(
        msg("{floor} is open and {wall} solid", floor=name(found.floor), wall=name(found.wall)),
        OPEN_FLAG,
    )
    return found, [remark, *found.guesses]


def _only_reading(usual: Attempt, swapped: Attempt) -> Attempt | None:
    """Returns the one reading that the grid's shape and its ends leave plausible, or None."""
    if not usual.has_open_ends:
        return swapped if swapped.has_route and not usual.is_walled else None
    if usual.is_walled:
        is_stuck = not (usual.ends.asked or usual.has_route)
        return None if is_stuck and swapped.has_route else usual
    # A reading with no route gives way to the usual one, unless its wall makes the rim.
    is_blocked = not (swapped.ends.asked or swapped.has_route or swapped.is_walled)
    is_ruled_out = not swapped.has_open_ends or (is_blocked and not usual.ends.asked)
    return usual if is_ruled_out and is_usual(usual.wall, usual.floor) else None
