"""`nobrakes solve`: the solver with a clock, and its answers as text or JSON."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from engine.errors import InputError, located
from engine.lab.timing.profiles import Profile
from engine.maze import Maze
from engine.messages import plural
from engine.ricochet.learning import ideas
from engine.ricochet.rules import Puzzle
from engine.ricochet.solver import (
    DEFAULT_SECONDS,
    MOST_ROUTES,
    Listing,
    SearchLimits,
    Solver,
    Survey,
    Verdict,
    routes_of,
)
from nobrakes import console
from nobrakes.lines import LineTimes


class _Answer(NamedTuple):
    verdict: Verdict
    at_least: int
    moves: list[str]
    ideas: Sequence[str] | None = ()  # None if the search for them was stopped
    routes: Sequence[list[str]] = ()
    listing: Listing | None = None  # This is None unless the routes were asked for.

    def words(self) -> str:
        if self.verdict is Verdict.IMPOSSIBLE:
            return "no solution exists"
        if self.verdict is Verdict.STOPPED:
            return f"at least {_moves(self.at_least)}; stopped at the time or memory limit"
        length = _moves(len(self.moves))
        if self.listing and self.moves:
            return f"{length}; {_listing_text(len(self.routes), self.listing)}"
        return f"{length}: {' '.join(self.moves)}".removesuffix(": ")

    def fields(self) -> dict[str, object]:
        is_solved = self.verdict is Verdict.SOLVED
        return {
            "outcome": self.verdict,
            "length": len(self.moves) if is_solved else None,
            "moves": self.moves,
            "optimal": is_solved,
            "at_least": None if self.verdict is Verdict.IMPOSSIBLE else self.at_least,
            "ideas": self.ideas,
            **({"routes": self.routes, "listing": self.listing} if self.listing else {}),
        }


def _listing_text(count: int, listing: Listing) -> str:
    routes = plural("{count} shortest route", "{count} shortest routes", count)
    if listing is Listing.CAPPED:
        return f"the first {routes}, which is the cap; there are more"
    if listing is Listing.STOPPED:
        return f"the {routes} found before the time or memory limit; there may be more"
    return routes


@contextmanager
def in_time(seconds: float = DEFAULT_SECONDS) -> Iterator[SearchLimits]:
    deadline = time.monotonic() + seconds
    try:
        yield SearchLimits(
            should_stop=lambda: time.monotonic() > deadline,
            on_progress=lambda bound: console.progress(f"At least {bound} moves"),
        )
    finally:
        console.progress("")


def solve_each(
    arguments: Sequence[str],
    read: Callable[[str], Puzzle | Maze],
    seconds: float,
    *,
    as_json: bool,
    lists_all: bool,
    profile: Profile | None,
) -> int:
    status = 0
    for source in arguments:
        started = time.monotonic()
        try:
            with located(console.shortened(source)), in_time(seconds) as limits:
                puzzle = read(source)
                lines = LineTimes.of(puzzle, profile, limits.should_stop) if profile else None
        except InputError as error:
            console.complain(error)
            status = console.BAD_INPUT
            continue
        if isinstance(puzzle, Maze):
            answer = _maze_answer(puzzle, lists_all=lists_all)
        else:
            with in_time(seconds) as limits:
                answer = _ricochet_answer(puzzle, limits, as_json=as_json, lists_all=lists_all)
        if as_json:
            taken = round(time.monotonic() - started, 4)
            fields = answer.fields()
            if profile:
                fields["line"] = lines.fields() if lines else None
            console.result(json.dumps({"source": source, **fields, "seconds": taken}))
        else:
            rule = " (turn rule)" if isinstance(puzzle, Puzzle) and puzzle.turn_rule else ""
            console.result(f"{console.shortened(source)}{rule}: {answer.words()}")
            for route in filter(None, answer.routes):
                console.result(f"  {' '.join(route)}")
            if lines:
                console.result(f"  {lines.words()}")
    return status


def _ricochet_answer(
    puzzle: Puzzle, limits: SearchLimits, *, as_json: bool, lists_all: bool
) -> _Answer:
    solver = Solver(puzzle)
    if as_json or lists_all:
        survey = solver.survey(puzzle.start, limits)
    else:
        survey = Survey(solver.solve(puzzle.start, limits), None)
    outcome = survey.outcome
    demanded = ideas.demanded(survey, limits) if as_json else None
    answer = _Answer(outcome.verdict, outcome.at_least, list(map(str, outcome.moves)), demanded)
    if not lists_all:
        return answer
    routes, listing = routes_of(survey, limits)
    return answer._replace(routes=[list(map(str, route)) for route in routes], listing=listing)


def _maze_answer(maze: Maze, *, lists_all: bool) -> _Answer:
    found = islice(maze.shortest_routes(maze.start), MOST_ROUTES + 1 if lists_all else 1)
    routes = [[step.letter for step in route] for route in found]
    moves = routes[0] if routes else []
    answer = _Answer(Verdict.SOLVED if routes else Verdict.IMPOSSIBLE, len(moves), moves)
    listing = Listing.of_count(len(routes))
    return answer._replace(routes=routes[:MOST_ROUTES], listing=listing) if lists_all else answer


def _moves(count: int) -> str:
    return plural("{count} move", "{count} moves", count)
