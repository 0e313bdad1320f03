"""Every shortest route, against the reference counts and against trying every sequence."""

from itertools import count

from hypothesis import assume, given, settings

from engine import Game
from engine.grid import Grid
from engine.maze import Maze
from engine.ricochet import read_puzzle, solve, solver
from engine.ricochet.solver import Listing, SearchLimits, Solver
from tests.strategies import SMALL_PUZZLES
from tests.support import SEALED_CORRIDOR, full_bound, table

THIRTEEN_ROUTES = read_puzzle("2754+42+1D12BE94+59")


def listed(puzzle):
    return Solver(puzzle).routes(puzzle.start, SearchLimits())


def slides(game):
    stages = zip(game.moves, game.positions, game.positions[1:], strict=False)
    return tuple(sorted((m, at.robots[m.robot], to.robots[m.robot]) for m, at, to in stages))


def robot_counts(routes):
    return [len({move.robot for move in route}) for route in routes]


def test_the_reference_counts_with_the_fewest_robots_first():
    for row in table("routes.tsv"):
        puzzle = read_puzzle(row["id"])
        routes, listing = listed(puzzle)
        counts = robot_counts(routes)
        assert (listing, len(routes)) == (Listing.COMPLETE, int(row["distinct_routes"])), row
        assert (counts[0], counts) == (int(row["fewest_robots"]), sorted(counts)), row
        for game in (Game.begin(puzzle).play(*route) for route in routes):
            assert (game.solved, len(game.moves)) == (True, int(row["fewest"]))


@settings(max_examples=80)
@given(SMALL_PUZZLES)
def test_it_lists_each_winning_set_of_slides_once(puzzle):
    fewest = len(solve(puzzle).moves)
    assume(0 < fewest <= 5)
    games = [Game.begin(puzzle)]
    for _ in range(fewest):
        longer = (game.play(move) for game in games for move, _ in puzzle.options(game.position))
        games = list({slides(game): game for game in longer}.values())
    with full_bound():
        found = [slides(Game.begin(puzzle).play(*route)) for route in listed(puzzle).routes]
    assert sorted(found) == sorted(slides(game) for game in games if game.solved)


def test_the_cap_is_reported_only_when_routes_were_left_out(monkeypatch):
    everything = listed(THIRTEEN_ROUTES).routes
    monkeypatch.setattr(solver, "MOST_ROUTES", 13)
    assert listed(THIRTEEN_ROUTES) == (everything, Listing.COMPLETE)
    monkeypatch.setattr(solver, "MOST_ROUTES", 12)
    assert listed(THIRTEEN_ROUTES) == (everything[:12], Listing.CAPPED)


def test_a_stopped_listing_keeps_what_it_has_and_says_so():
    finder, start, checks = Solver(THIRTEEN_ROUTES), THIRTEEN_ROUTES.start, count()
    known = finder.solve(start, SearchLimits()).moves
    assert finder.routes(start, SearchLimits(lambda: True)) == ((known,), Listing.STOPPED)
    everything = finder.routes(start, SearchLimits()).routes
    finder.routes(start, SearchLimits(lambda: next(checks) < 0))
    nearly_all, checks = next(checks) - 200, count()
    routes, listing = finder.routes(start, SearchLimits(lambda: next(checks) > nearly_all))
    assert 1 < len(routes) < 13
    assert (routes, listing) == (everything[: len(routes)], Listing.STOPPED)


def test_an_impossible_puzzle_has_none():
    assert listed(SEALED_CORRIDOR) == ((), Listing.COMPLETE)


def test_an_open_maze_has_a_route_for_each_order_of_its_steps():
    maze = Maze(Grid.build(4, 3), 0, frozenset({11}))
    routes = ["".join(step.letter for step in route) for route in maze.shortest_routes(0)]
    assert len(set(routes)) == len(routes) == 10
    assert {"".join(sorted(route)) for route in routes} == {"DDRRR"}
