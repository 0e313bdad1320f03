"""The fewest moves, proved. docs/reference/solver.md is the essay, and has the glossary.

In reading order: `plain` is the whole problem in thirty lines, and the tests' reference. The tuned
search is `lanes` (a tool), `tracks` and `reach` (the board), `states` and `moves` (the game in
batches), `terrain`, `chains`, `sharpen`, `dominance` and `sieve` (the lower bound), and then
`tables`, `search` and `routes`.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from engine.ricochet.rules import Move, Position, Puzzle

if TYPE_CHECKING:
    from engine.ricochet.solver.routes import RouteGraph
    from engine.ricochet.solver.tables import Tables

__all__ = ["Outcome", "Verdict", "solve"]

# This is for callers to apply through `should_stop`, since the engine has no clock.
DEFAULT_SECONDS = 60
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


class Survey(NamedTuple):
    outcome: Outcome
    # This holds every shortest route. It is None if there is no route, or the search was stopped.
    graph: "RouteGraph | None"


class StoppedError(Exception):
    """A limit has been reached."""


@dataclass
class SearchLimits:
    """The limits on one question put to the solver. `solve` explains the first three."""

    should_stop: Callable[[], bool] = lambda: False
    on_progress: Callable[[int], object] = lambda _: None
    memory: int = DEFAULT_MEMORY
    most_moves: int | None = None  # The search stops as soon as it proves that more are needed.
    # This is the best lower bound so far on the number of moves.
    proved: int = 1

    def checkpoint(self, at_least: int = 0, memory: int = 0) -> None:
        if at_least > self.proved:
            self.proved = at_least
            self.on_progress(at_least)
        is_too_long = self.most_moves is not None and self.proved > self.most_moves
        if is_too_long or memory > self.memory or self.should_stop():
            raise StoppedError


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
    limits = SearchLimits(should_stop, on_progress, memory_limit)
    return Solver(puzzle).solve(position or puzzle.start, limits)


def along_route(
    puzzle: Puzzle, position: Position, route: tuple[Move, ...]
) -> Iterator[tuple[Position, Outcome]]:
    """Yields the outcome for each position along a shortest route.

    The rest of a shortest route is itself a shortest route, so none needs a search.
    """
    for played, move in enumerate(route):
        yield position, Outcome(Verdict.SOLVED, len(route) - played, route[played:])
        position = puzzle.after(position, move)


class Solver:
    """Answers many questions about one puzzle. It keeps its tables, and the routes it finds."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._tables: Tables | None = None
        self._known: dict[Position, Outcome] = {}
        self._graph: RouteGraph | None = None  # Only the latest graph is kept.

    def solve(self, position: Position, limits: SearchLimits) -> Outcome:
        if self.puzzle.is_solved(position):
            return Outcome(Verdict.SOLVED)
        if position not in self._known:
            self._search(position, limits, finds_all=False)
        return self._known.get(position, Outcome(Verdict.STOPPED, limits.proved))

    def survey(self, position: Position, limits: SearchLimits) -> Survey:
        """Finds the outcome and every shortest route in one search.

        If it is stopped, it may still have found the outcome.
        """
        if self.puzzle.is_solved(position):
            return Survey(Outcome(Verdict.SOLVED), None)
        is_impossible = self._known.get(position) == Outcome(Verdict.IMPOSSIBLE)
        if not is_impossible and not self._graph_from(position):
            self._search(position, limits, finds_all=True)
        outcome = self._known.get(position, Outcome(Verdict.STOPPED, limits.proved))
        return Survey(outcome, self._graph_from(position))

    def routes(self, position: Position, limits: SearchLimits) -> Routes:
        return routes_of(self.survey(position, limits), limits)

    def _graph_from(self, position: Position) -> "RouteGraph | None":
        return self._graph if self._graph and self._graph.start == position else None

    def _search(self, start: Position, limits: SearchLimits, *, finds_all: bool) -> None:
        # These are imported late, since the page starts without them.
        from engine.ricochet.solver.reach import robots_in_play
        from engine.ricochet.solver.routes import RouteGraph
        from engine.ricochet.solver.search import RouteSearch
        from engine.ricochet.solver.tables import Tables

        puzzle = self.puzzle
        in_play = robots_in_play(puzzle, start)
        if not any(map(puzzle.may_score, in_play)):
            self._known[start] = Outcome(Verdict.IMPOSSIBLE)
            return
        with suppress(StoppedError, MemoryError):
            if not self._tables or not self._tables.space.holds(start, in_play):
                self._tables = Tables(puzzle, start, in_play)
            search = RouteSearch(puzzle, start, self._tables, limits.checkpoint)
            if not (states := search.one_route()):
                self._known[start] = Outcome(Verdict.IMPOSSIBLE)
                return
            graph = partial(RouteGraph, puzzle, start, self._tables.space)
            if start not in self._known:
                self._known |= dict(along_route(puzzle, start, graph(states).first_route()))
            if finds_all:
                self._graph = graph(search.every_route())


def routes_of(survey: Survey, limits: SearchLimits) -> Routes:
    """Lists a survey's routes. If it is stopped, it lists those that it has by then."""
    outcome, graph = survey
    if not outcome.moves:
        listing = Listing.STOPPED if outcome.verdict is Verdict.STOPPED else Listing.COMPLETE
        return Routes(((),) if outcome.verdict is Verdict.SOLVED else (), listing)
    found: list[tuple[Move, ...]] = []
    if graph:
        with suppress(StoppedError, MemoryError):
            found.extend(islice(graph.routes(limits.checkpoint), MOST_ROUTES + 1))
            return Routes(tuple(found[:MOST_ROUTES]), Listing.of_count(len(found)))
    return Routes(tuple(found) or (outcome.moves,), Listing.STOPPED)
