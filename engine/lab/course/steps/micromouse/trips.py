"""What this chapter's mice share: their mazes, their score, and how a trip is judged."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from engine.grid import DIRECTIONS, Grid, Square
from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.maze.generators import CONTEST_SIDES, contest_maze
from engine.maze.library import maze_from
from engine.maze.model import Maze, cell_of, centre
from engine.messages import msg, sentences
from engine.seeded_random import SeededRandom

STARTER_SCORE = 223.3  # what the lab's `starter` scores in the lab's first maze

# A trip that is not always downhill may be this many times as long as one that is. That lets
# through a mouse that senses less, or that floods again only when it is stuck.
ALLOWANCE = 1.25

STEPS_A_CELL = 12  # the limit on moves and turns
CELLS_A_SECOND = 64  # the limit on work


def mouse_case(maze: Maze, *, stops_at_goal: bool = False) -> Case:
    cells = len(maze.grid.squares)
    return Case(
        Stage.MOUSE,
        mazes.code_of(maze),
        stops_at_goal=stops_at_goal,
        most_steps=STEPS_A_CELL * cells,
        seconds=cells / CELLS_A_SECOND,
    )


def to_the_centre(random: SeededRandom, side: int) -> Maze:
    """It is a contest maze, if one can have that size."""
    if side in CONTEST_SIDES:
        return contest_maze(side, random.seed())
    maze = mazes.with_loops(random, side)
    return replace(maze, goals=centre(maze.grid))


# This is the lab's first maze. Generating it here would slow the start of the lab.
LAB_MAZE = maze_from(
    "m1-bacdyido54ipcakxamqyfi6zsdmuna4fjrhhrkrsqsgjsgtgy3imtfpbmnwma5jbrto"
    "zzctgwk3ikvcrrdbmulkkujhdfccrwtkgvbuy5isbsyeugtxq"
)


def score(attempt: Attempt) -> str:
    return msg(
        "In the lab's maze, your mouse scores {score:g}. The starter's score is {starter}.",
        score=attempt.mouse.card.score,
        starter=STARTER_SCORE,
    )


def map_from(grid: Grid, visited: Iterable[Square]) -> Grid:
    """The grid with only the walls that can be seen from those squares."""
    walls = ((s, side) for s in visited for side in DIRECTIONS if grid.is_walled(s, side))
    return Grid.build(grid.width, grid.height, walls)


def lowest_exits(grid: Grid, square: Square, steps: dict[Square, int]) -> list[Square]:
    exits = [beyond for _, beyond in grid.exits(square)]
    return [beyond for beyond in exits if steps[beyond] == min(steps[each] for each in exits)]


class Leg(Enum):
    """Where a trip should lead."""

    THERE = auto()
    BACK = auto()
    THERE_AGAIN = auto()


class Trip(NamedTuple):
    """A mouse's way from one end of the maze to the other, or as far as it got."""

    grid: Grid
    path: Sequence[Square]
    targets: Collection[Square]
    visited: frozenset[Square]  # the squares that it had been in before

    @property
    def has_arrived(self) -> bool:
        return self.path[-1] in self.targets

    def floods(self) -> Iterator[dict[Square, int]]:
        """The numbers that a flood gives at each square of the path."""
        visited = set(self.visited)
        for square in self.path:
            visited.add(square)
            yield map_from(self.grid, visited).distances(self.targets)

    def first_move_uphill(self) -> tuple[Square, Square, dict[Square, int]] | None:
        for (square, after), steps in zip(pairwise(self.path), self.floods(), strict=False):
            if steps[after] >= steps[square]:
                return square, after, steps
        return None

    def moves_of_a_flood_fill(self) -> int:
        square, visited, moves = self.path[0], set(self.visited), 0
        while square not in self.targets:
            visited.add(square)
            steps = map_from(self.grid, visited).distances(self.targets)
            square, moves = lowest_exits(self.grid, square, steps)[0], moves + 1
        return moves


def trips_of(attempt: Attempt) -> list[Trip]:
    """Cuts the mouse's path into trips: to the centre, back to the start, and so on."""
    maze, path = attempt.mouse.maze, attempt.mouse.path
    ends, trips, begun = (maze.goals, {maze.start}), list[Trip](), 0
    while not trips or trips[-1].has_arrived:
        targets = ends[len(trips) % 2]
        ended = next((n for n in range(begun, len(path)) if path[n] in targets), len(path))
        trips.append(Trip(maze.grid, path[begun : ended + 1], targets, frozenset(path[:begun])))
        begun = ended
    return trips


def finds_no_way_downhill(attempt: Attempt) -> bool:
    """`face` is then given `None`, and fails as it subtracts the heading from that."""
    return "for -: 'NoneType' and 'int'" in attempt.end.cause


def fault(attempt: Attempt, legs: Sequence[Leg]) -> Fault | None:
    """Judges the first trips, one for each of `legs`."""
    if attempt.mouse.resets:
        return Fault(msg("The mouse must drive all the way, with no `ackReset`."))
    for trip, leg in zip(trips_of(attempt), legs, strict=False):
        if not trip.has_arrived:
            message = _stopped(leg, cell_of(trip.grid, trip.path[-1]))
            return Fault(message, Expected(squares=tuple(sorted(trip.targets))))
        if too_long := _length_fault(trip, leg):
            return too_long
    return None


def _length_fault(trip: Trip, leg: Leg) -> Fault | None:
    """A trip that is always downhill passes, so no way of breaking ties can fail."""
    if not (uphill := trip.first_move_uphill()):
        return None
    moves, enough = len(trip.path) - 1, trip.moves_of_a_flood_fill()
    if moves <= ALLOWANCE * enough:
        return None
    square, after, steps = uphill
    lower = lowest_exits(trip.grid, square, steps)[0]
    here, wrong, right = (cell_of(trip.grid, each) for each in (square, after, lower))
    turning = msg(
        "From {here} it went to {wrong}, but the way downhill was to {right}.",
        here=here,
        wrong=wrong,
        right=right,
    )
    return Fault(
        sentences(_took_too_long(leg, moves, enough), turning),
        Expected((square, lower), numbers=tuple((s, steps[s]) for s in (square, after, lower))),
    )


def _stopped(leg: Leg, cell: tuple[int, int]) -> str:
    if leg is Leg.THERE:
        return msg("The mouse should go to the centre, but it stopped at {cell}.", cell=cell)
    if leg is Leg.BACK:
        return msg("The mouse should go back to the start, but it stopped at {cell}.", cell=cell)
    return msg("The mouse should go to the centre again, but it stopped at {cell}.", cell=cell)


def _took_too_long(leg: Leg, steps: int, enough: int) -> str:
    if leg is Leg.THERE:
        return msg(
            "The mouse took {steps} steps to go to the centre, where a flood fill takes {enough}.",
            steps=steps,
            enough=enough,
        )
    if leg is Leg.BACK:
        return msg(
            "The mouse took {steps} steps to go back to the start, "
            "where a flood fill takes {enough}.",
            steps=steps,
            enough=enough,
        )
    return msg(
        "The mouse took {steps} steps to go to the centre again, "
        "where a flood fill takes {enough}.",
        steps=steps,
        enough=enough,
    )
