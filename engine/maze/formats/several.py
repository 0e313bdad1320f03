"""Reading one maze from a file that may hold several."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.reading import GRID_FLAG, Choices, Reading, question
from engine.formats.text import MOST_LISTED
from engine.maze.model import MazeGame
from engine.messages import listed, msg, msg_in, plural


class Candidate(NamedTuple):
    """One of the grids in a file."""

    line: int
    place: str  # such as "lines 2 to 6"
    read: Callable[[Choices], Reading[MazeGame]]


def read_chosen(found: Iterable[Candidate], choices: Choices) -> Reading[MazeGame]:
    """Reads the chosen grid, or asks which is meant."""
    grids = sorted(found, key=lambda grid: grid.line)
    places = [grid.place for grid in grids]
    check_grid(choices, len(places))
    if choices.grid or len(places) == 1:
        return replace(grids[(choices.grid or 1) - 1].read(choices), grids=tuple(places))
    numbered = [
        msg("{number} on {place}", number=number, place=place)
        for number, place in enumerate(places[:MOST_LISTED], 1)
    ]
    if len(places) > MOST_LISTED:
        numbered.append(msg_in("ends a list, after and", "so on"))
    which = question(
        msg("it holds {count} grids: {places}", count=len(places), places=listed(numbered)),
        GRID_FLAG,
    )
    readings, refusals = [], []
    for grid in grids:
        # The other choices may suit only one of the grids, so they wait until it is known.
        try:
            readings.append(grid.read(Choices()))
        except InputError as error:
            refusals.append(error)
        if len(readings) == MOST_LISTED:
            break
    if not readings:
        raise refusals[0]
    doubts = [each for reading in readings for each in reading.questions if each.flag == GRID_FLAG]
    return Reading(readings[0].game, (which, *doubts), tuple(places))


def check_grid(choices: Choices, count: int) -> None:
    if choices.grid is not None and not 1 <= choices.grid <= count:
        raise InputError(
            plural(
                "there is no grid {number}; it holds {count} grid",
                "there is no grid {number}; it holds {count} grids",
                count,
                number=choices.grid,
            )
        )
