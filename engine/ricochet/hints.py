"""The solver's answer in words: hints that give away a step at a time, and the verdict on a win."""

from collections.abc import Callable, Sequence
from enum import IntEnum

from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.solver import Limits, Listing, Outcome, Solver, Verdict
from engine.text import counted, listed


class Hint(IntEnum):
    NONE = 0
    LENGTH = 1
    ROBOTS = 2
    NEXT_MOVE = 3
    ROUTE = 4

    @property
    def following(self) -> "Hint":
        return Hint(min(self + 1, Hint.ROUTE))


def hint_text(outcome: Outcome, hint: Hint) -> str:
    if outcome.verdict is Verdict.IMPOSSIBLE:
        return "There is no solution from here."
    remaining = counted(outcome.at_least, "more move")
    if outcome.verdict is Verdict.STOPPED:
        return f"It takes at least {remaining}. The search stopped before it found them."
    if hint is Hint.LENGTH:
        return f"It can be done in {remaining}."
    if hint is Hint.ROBOTS:
        robots = sorted({str(move.robot + 1) for move in outcome.moves})
        who = f"robots {listed(robots)}" if len(robots) > 1 else f"only robot {robots[0]}"
        return f"A best route, of {remaining}, uses {who}."
    if hint is Hint.NEXT_MOVE:
        robot, direction = outcome.moves[0]
        return f"Next, move robot {robot + 1} {direction.word}."
    return f"A best route from here: {route_text(outcome.moves)}."


def route_text(moves: Sequence[Move]) -> str:
    return " ".join(map(str, moves))


def listing_text(count: int, listing: Listing) -> str:
    routes = counted(count, "shortest route")
    if listing is Listing.CAPPED:
        return f"the first {routes}, which is the cap; there are more"
    if listing is Listing.STOPPED:
        return f"the {routes} found before the time or memory limit; there may be more"
    return routes


def first_slip(
    game: RicochetGame, fewest: int, solver: Solver, should_stop: Callable[[], bool]
) -> int | None:
    """The number of the move with which a won game left every shortest route.

    None if it never did, or if the search is stopped.
    """
    if len(game.moves) <= fewest:
        return None
    on_course, astray = 0, fewest  # no game gets back on course, so halving finds the place
    while astray - on_course > 1:
        played = (on_course + astray) // 2
        left = fewest - played
        outcome = solver.solve(game.positions[played], Limits(should_stop, most_moves=left))
        if outcome.verdict is Verdict.IMPOSSIBLE or outcome.at_least > left:
            astray = played
        elif outcome.verdict is Verdict.SOLVED:
            on_course = played
        else:
            return None
    return astray


def stars(moves: int, fewest: int) -> int:
    """Three for the fewest moves, two for coming within two of them, one for any win."""
    return 3 if moves <= fewest else 2 if moves <= fewest + 2 else 1
