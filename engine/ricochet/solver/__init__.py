"""The fewest moves, proved. docs/solver.md is the essay, and has the glossary.

In reading order: `plain` is the whole problem in thirty lines, and the tests' reference. The tuned
search is `lanes` (a tool), `tracks` and `reach` (the board), `states` and `moves` (the game in
batches), `terrain`, `chains`, `sharpen`, `dominance` and `sieve` (the lower bound), and then
`tables`, `search` and `routes`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from engine.ricochet.rules import Move, Position, Puzzle

if TYPE_CHECKING:
    from engine.ricochet.solver.routes import Course
    from engine.ricochet.solver.tables import Tables

__all__ = ["Outcome", "Verdict", "solve"]

DEFAULT_SECONDS = 60  # for callers to apply through `should_stop`; the engine has no clock
DEFAULT_MEMORY = 300_000_000
MOST_ROUTES = 1000


class Verdict(StrEnum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    at_least: int = 0  # no solution is shorter; when solved, the length of `moves`
    moves: tuple[Move, ...] = ()


class Listing(StrEnum):
    COMPLETE = "complete"
    CAPPED = "capped"  # there are more than MOST_ROUTES
    STOPPED = "stopped"

    @staticmethod
    def of_count(found: int) -> "Listing":
        return Listing.CAPPED if found > MOST_ROUTES else Listing.COMPLETE


class Routes(NamedTuple):
    """Shortest routes, fewest robots first. The same slides in another order count once."""

    routes: tuple[tuple[Move, ...], ...]
    listing: Listing


class _StoppedError(Exception):
    pass


@dataclass
class Limits:
    """One question's. `solve` says what each means."""

    should_stop: Callable[[], bool] = lambda: False
    on_progress: Callable[[int], object] = lambda _: None
    memory: int = DEFAULT_MEMORY
    most_moves: int | None = None  # it stops as soon as more are proved necessary
    proved: int = 1

    def checkpoint(self, at_least: int = 0, memory: int = 0) -> None:
        if at_least > self.proved:
            self.proved = at_least
            self.on_progress(at_least)
        is_too_long = self.most_moves is not None and self.proved > self.most_moves
        if is_too_long or memory > self.memory or self.should_stop():
            raise _StoppedError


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
    limits = Limits(should_stop, on_progress, memory_limit)
    return Solver(puzzle).solve(position or puzzle.start, limits)


def along_route(
    puzzle: Puzzle, position: Position, route: tuple[Move, ...]
) -> Iterator[tuple[Position, Outcome]]:
    """The rest of a shortest route is a shortest route, so one answers for each position on it."""
    for played, move in enumerate(route):
        yield position, Outcome(Verdict.SOLVED, len(route) - played, route[played:])
        position = puzzle.after(position, move)


class Solver:
    """For many questions about one puzzle. It keeps its tables, and the routes that it finds."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._tables: Tables | None = None
        self._known: dict[Position, Outcome] = {}

    def solve(self, position: Position, limits: Limits) -> Outcome:
        if self.puzzle.is_solved(position):
            return Outcome(Verdict.SOLVED)
        if position not in self._known:
            try:
                course = self._course(position, limits, finds_all=False)
            except (_StoppedError, MemoryError):
                return Outcome(Verdict.STOPPED, limits.proved)
            if course:
                self._known |= dict(along_route(self.puzzle, position, course.first_route()))
            else:
                self._known[position] = Outcome(Verdict.IMPOSSIBLE)
        return self._known[position]

    def routes(self, position: Position, limits: Limits) -> Routes:
        """If it is stopped, it lists those that it has by then."""
        outcome = self.solve(position, limits)
        if not outcome.moves:
            listing = Listing.STOPPED if outcome.verdict is Verdict.STOPPED else Listing.COMPLETE
            return Routes(((),) if outcome.verdict is Verdict.SOLVED else (), listing)
        found: list[tuple[Move, ...]] = []
        try:
            if course := self._course(position, limits, finds_all=True):
                found.extend(islice(course.routes(limits.checkpoint), MOST_ROUTES + 1))
        except (_StoppedError, MemoryError):
            return Routes(tuple(found) or (outcome.moves,), Listing.STOPPED)
        return Routes(tuple(found[:MOST_ROUTES]), Listing.of_count(len(found)))

    def _course(self, start: Position, limits: Limits, *, finds_all: bool) -> "Course | None":
        # Imported late, since the page starts without them.
        from engine.ricochet.solver.reach import robots_in_play
        from engine.ricochet.solver.routes import Course
        from engine.ricochet.solver.search import Search
        from engine.ricochet.solver.tables import Tables

        puzzle = self.puzzle
        in_play = robots_in_play(puzzle, start)
        if not any(map(puzzle.may_score, in_play)):
            return None
        if not self._tables or not self._tables.space.holds(start, in_play):
            self._tables = Tables(puzzle, start, in_play)
        states = Search(puzzle, start, self._tables, limits.checkpoint).run(finds_all=finds_all)
        return Course(puzzle, start, self._tables.space, states) if states else None
