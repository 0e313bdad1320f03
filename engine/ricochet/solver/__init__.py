"""The fewest moves, proved. docs/solver.md explains how.

In reading order: `plain` is the whole problem in thirty lines. The tuned path is `lanes` and
`terrain` (tools), `states` and `moves` (the game in batches), `chains`, `sharpen`, `dominance` and
`sieve` (the lower bound), and `search`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from engine.ricochet.rules import Move, Position, Puzzle
from engine.ricochet.solver.plain import plain_search
from engine.ricochet.solver.terrain import fits

__all__ = ["Outcome", "Verdict", "solve"]

DEFAULT_SECONDS = 60  # for callers to apply through `should_stop`; the engine has no clock
DEFAULT_MEMORY = 300_000_000


class Verdict(StrEnum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    at_least: int = 0  # no solution is shorter; when solved, the length of `moves`
    moves: tuple[Move, ...] = ()


class _StoppedError(Exception):
    pass


def solve(
    puzzle: Puzzle,
    position: Position | None = None,
    *,
    should_stop: Callable[[], bool] = lambda: False,
    on_progress: Callable[[int], object] = lambda _: None,
    memory_limit: int = DEFAULT_MEMORY,
) -> Outcome:
    """A shortest solution from `position`, or from the puzzle's start.

    `should_stop` is asked many times a second. `on_progress` hears each new lower bound.
    `memory_limit` is in bytes, by the search's own estimate.
    """
    from engine.ricochet.solver.search import Search  # late: the page starts without it

    start = position or puzzle.start
    if puzzle.is_solved(start):
        return Outcome(Verdict.SOLVED)
    if _is_walled_off(puzzle, start):
        return Outcome(Verdict.IMPOSSIBLE)
    proved = 1

    def checkpoint(at_least: int, memory: int) -> None:
        nonlocal proved
        if at_least > proved:
            proved = at_least
            on_progress(proved)
        if memory > memory_limit or should_stop():
            raise _StoppedError

    try:
        if fits(puzzle.board.grid):
            moves = Search(puzzle, start, checkpoint).run()
        else:
            moves = plain_search(puzzle, start, checkpoint)
    except (_StoppedError, MemoryError):
        return Outcome(Verdict.STOPPED, proved)
    if moves is None:
        return Outcome(Verdict.IMPOSSIBLE)
    _replay(puzzle, start, moves)
    return Outcome(Verdict.SOLVED, len(moves), tuple(moves))


def solve_within(
    most: int, puzzle: Puzzle, position: Position, *, should_stop: Callable[[], bool]
) -> Outcome:
    """As `solve`, but it stops as soon as more than `most` moves are proved necessary."""
    bounds = [0]
    return solve(
        puzzle,
        position,
        on_progress=bounds.append,
        should_stop=lambda: bounds[-1] > most or should_stop(),
    )


def _is_walled_off(puzzle: Puzzle, position: Position) -> bool:
    region = puzzle.board.grid.distances([puzzle.goal.square])
    return not any(puzzle.may_score(n) and at in region for n, at in enumerate(position.robots))


def _replay(puzzle: Puzzle, position: Position, moves: list[Move]) -> None:
    for move in moves:
        position = puzzle.after(position, move)
    if not puzzle.is_solved(position):
        raise AssertionError("the solver's route does not solve the puzzle")
