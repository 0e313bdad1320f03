"""Judging a win: its stars, where it went astray, and what it missed."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from engine.grid import Square
from engine.ricochet.learning import ideas
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.rules import Move, Position, RicochetGame
from engine.ricochet.solver import SearchLimits, Solver, Verdict

if TYPE_CHECKING:
    from engine.ricochet.solver.routes import RouteGraph


class Review(NamedTuple):
    slip: int  # the number of the move that left every shortest route
    nearest: tuple[Move, ...]  # a whole shortest route, the same as the player's until the slip
    missed: Idea | None  # an idea that `nearest` uses, and the player's route does not
    first_new: int | None  # the index of the first slide in `nearest` that the player never made
    needless: tuple[int, ...]  # the numbers of the player's moves that `nearest` does without


def stars(moves: int, fewest: int) -> int:
    """Gives three stars for the fewest moves, two for coming within two, and one for any win."""
    return 3 if moves <= fewest else 2 if moves <= fewest + 2 else 1


def stars_kept(best: int | None, fewest: int) -> int:
    """The stars of a puzzle that is won. With no best, every win followed a shown route."""
    return stars(best, fewest) if best else 1


def review(
    game: RicochetGame, fewest: int, solver: Solver, should_stop: Callable[[], bool]
) -> Review | None:
    """Reviews a won game. Returns None if it took the fewest moves, or if the search is stopped."""
    if (slip := first_slip(game, fewest, solver, should_stop)) is None:
        return None
    outcome, graph = solver.survey(game.positions[slip - 1], SearchLimits(should_stop))
    if not outcome.moves:
        return None
    nearest = game.moves[: slip - 1] + (_most_alike(graph, game) if graph else outcome.moves)
    own = ideas.of_route(game.puzzle, game.moves)
    new = tuple(idea for idea in ideas.of_route(game.puzzle, nearest) if idea not in own)
    unmatched, first_new = dict(enumerate(_stops(game), 1)), None
    for index, stop in enumerate(_stops(game.restart().play(*nearest))):
        if number := next((n for n, own_stop in unmatched.items() if own_stop == stop), None):
            del unmatched[number]
        elif first_new is None:
            first_new = index
    return Review(slip, nearest, ideas.main(new) if new else None, first_new, tuple(unmatched))


def first_slip(
    game: RicochetGame, fewest: int, solver: Solver, should_stop: Callable[[], bool]
) -> int | None:
    if len(game.moves) <= fewest:
        return None
    # No game gets back on course once it has left, so halving finds the slip.
    on_course, astray = 0, fewest
    while astray - on_course > 1:
        played = (on_course + astray) // 2
        left = fewest - played
        outcome = solver.solve(game.positions[played], SearchLimits(should_stop, most_moves=left))
        if outcome.verdict is Verdict.IMPOSSIBLE or outcome.at_least > left:
            astray = played
        elif outcome.verdict is Verdict.SOLVED:
            on_course = played
        else:
            return None
    return astray


def _stops(game: RicochetGame) -> list[tuple[Move, Square]]:
    ends = zip(game.moves, game.positions[1:], strict=True)
    return [(move, after.robots[move.robot]) for move, after in ends]


def _most_alike(graph: "RouteGraph", game: RicochetGame) -> tuple[Move, ...]:
    """The route with the most slides that end as the player's did, and nearest to their order."""
    own = {stop: n for n, stop in enumerate(_stops(game))}

    @cache
    def best_from(position: Position, played: int) -> tuple[int, tuple[int, ...], tuple[Move, ...]]:
        """Ranks the best way on by its new slides, then by where its others come in the game.

        Returns that count, those places and the moves.
        """
        ways = []
        for move, after in graph.onward(position, played) if played < graph.length else ():
            new, order, rest = best_from(after, played + 1)
            place = own.get((move, after.robots[move.robot]), -1)
            if place < 0:
                new += 1
            ways.append((new, (place, *order), (move, *rest)))
        return min(ways, default=(0, (), ()))

    return best_from(graph.start, 0)[2]
