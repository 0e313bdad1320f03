from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Game
from engine.grid import Direction, Grid
from engine.ricochet import Puzzle, Verdict, read_puzzle, solve
from engine.ricochet.board import Barrier, Board, Slant
from engine.ricochet.learning.review import first_slip
from engine.ricochet.puzzles.dealing import with_own_barriers
from engine.ricochet.puzzles.goals import with_goal
from engine.ricochet.rules import Goal, Move
from engine.ricochet.solver import SearchLimits, Solver
from engine.ricochet.solver.plain import plain_search
from engine.ricochet.solver.reach import could_stop_on_target
from engine.ricochet.solver.tracks import tracks_by_robot
from engine.seeded_random import SeededRandom
from tests.strategies import SMALL_PUZZLES
from tests.support import (
    CLASSIC,
    SEALED_CORRIDOR,
    full_bound,
    large_boards,
    played,
    positions,
    shared_table,
)

RECORD = read_puzzle("7650+42+E2302B12+C9")


def plain_length(puzzle, position):
    route = () if puzzle.is_solved(position) else plain_search(puzzle, position, lambda *_: None)
    return None if route is None else len(route)


def length_of(outcome):
    assert outcome.verdict is not Verdict.STOPPED
    return len(outcome.moves) if outcome.verdict is Verdict.SOLVED else None


def length(puzzle, position=None):
    return length_of(solve(puzzle, position))


def checkpoints_passed(solver, position):
    checks = count()
    solver.solve(position, SearchLimits(should_stop=lambda: next(checks) < 0))
    return next(checks)


@settings(max_examples=150)
@given(SMALL_PUZZLES, st.data())
def test_it_agrees_with_plain_search_from_any_position(puzzle, data):
    solver, position = Solver(puzzle), puzzle.start
    with full_bound():
        for _ in range(data.draw(st.integers(1, 3))):  # each reuses the tables of the last
            after = [to for _, to in puzzle.options(position)]
            position = data.draw(st.sampled_from([position, *after]))
            assert length_of(solver.solve(position, SearchLimits())) == plain_length(
                puzzle, position
            )


@given(SMALL_PUZZLES)
def test_the_quick_proof_never_condemns_a_puzzle_that_has_a_solution(puzzle):
    tracks = tracks_by_robot(puzzle.board, list(range(len(puzzle.robots))))
    if not could_stop_on_target(puzzle, puzzle.start, tracks):
        assert plain_length(puzzle, puzzle.start) is None


@pytest.mark.parametrize(
    ("name", "every"),
    [("typical", 5), ("hard", 4), ("harder", 9), ("five", 5), ("vortex", 2), ("reported", 1)],
)
def test_the_reference_positions_under_both_rules(name, every):
    for row in positions(name)[::every]:
        puzzle = read_puzzle(row["id"])
        found = length(puzzle), length(replace(puzzle, turn_rule=True))
        assert found == (int(row["fewest"]), int(row["fewest_turn_rule"])), row["id"]


def test_goals_of_the_classic_board():
    for row in shared_table("ricochet/board-2015-fewest.tsv")[::4]:
        for robot in range(1, 5):
            assert length(with_goal(CLASSIC, robot, row["target"])) == int(row[f"robot_{robot}"])


@pytest.mark.parametrize(
    ("name", "every"), [("typical", 2), ("five", 2), ("vortex", 1), ("hard", 3), ("harder", 8)]
)
def test_the_reference_positions_with_barriers_under_both_rules(name, every):
    for row in positions(name, barriers=True)[::every]:
        puzzle = with_own_barriers(read_puzzle(row["id"]))
        found = length(puzzle), length(replace(puzzle, turn_rule=True))
        assert found == (int(row["fewest"]), int(row["fewest_turn_rule"])), row["id"]


def test_a_slide_that_barriers_bend_back_into_line_has_paid_its_turn():
    barriers = (Barrier(3, 1, Slant("/")), Barrier(4, 1, Slant("\\")))
    puzzle = Puzzle(Board(Grid.build(3, 3), (), barriers), (6,), Goal(0, 7), turn_rule=True)
    assert solve(puzzle).moves == (Move(0, Direction.UP),)


def test_large_boards():
    for name, puzzle, fewest in large_boards():
        assert length(puzzle) == fewest, name


def test_five_robots_that_owe_a_turn_on_the_largest_board():
    grid = Grid.build(64, 64, [(7, Direction.RIGHT), (64 * 9 + 7, Direction.DOWN)])
    robots = (64 * 3 + 7, 64 * 9, 4095, 4000, 63)
    puzzle = Puzzle(Board(grid), robots, Goal(None, 64 * 9 + 7), turn_rule=True)
    assert length(puzzle) == plain_length(puzzle, puzzle.start) == 4


def test_a_robot_alone_in_a_sealed_corridor_has_no_solution():
    assert solve(SEALED_CORRIDOR, memory_limit=1_000_000).verdict is Verdict.IMPOSSIBLE


def test_nor_has_a_puzzle_in_which_nothing_could_stop_a_robot_on_the_target():
    target = 8 * 16 + 8  # only barriers are beside it, and no robot may stand on one
    beside = (target - 16, target - 1, target + 1, target + 16)
    board = Board(Grid.build(16, 16), (), tuple(Barrier(at, 0, Slant("/")) for at in beside))
    puzzle = Puzzle(board, (0, 15, 100, 240, 255), Goal(0, target))
    assert solve(puzzle, memory_limit=50_000_000).verdict is Verdict.IMPOSSIBLE


def test_a_question_on_a_known_route_needs_no_search():
    solver = Solver(CLASSIC)
    route = solver.solve(CLASSIC.start, SearchLimits()).moves
    position = Game.begin(CLASSIC).play(*route[:3]).position
    assert solver.solve(position, SearchLimits(should_stop=lambda: True)).moves == route[3:]


def test_a_later_question_starts_from_the_sharpened_bound():
    puzzle = read_puzzle(positions("harder")[0]["id"])
    solver = Solver(puzzle)
    route = solver.solve(puzzle.start, SearchLimits()).moves
    astray = next(to for move, to in puzzle.options(puzzle.start) if move not in route)
    assert checkpoints_passed(solver, astray) < checkpoints_passed(Solver(puzzle), astray)


def test_a_walled_off_target_is_reported_with_no_search():
    puzzle = replace(RECORD, goal=Goal(0, 119))
    assert solve(puzzle, should_stop=lambda: True).verdict is Verdict.IMPOSSIBLE


def test_a_stopped_search_reports_the_bound_that_it_announced():
    bounds = [0]
    outcome = solve(RECORD, on_progress=bounds.append, should_stop=lambda: bounds[-1] >= 14)
    assert (outcome.verdict, outcome.at_least, outcome.moves) == (Verdict.STOPPED, 14, ())
    assert bounds == sorted(set(bounds))


def test_the_memory_limit_stops_it():
    outcome = solve(RECORD, memory_limit=1_000_000)
    assert outcome.verdict is Verdict.STOPPED
    assert 1 < outcome.at_least < 25


@pytest.mark.parametrize("seed", range(8))
def test_the_first_slip_is_the_first_move_that_gains_nothing(seed):
    random = SeededRandom(seed)
    game = played(CLASSIC, " ".join(map(str, solve(CLASSIC).moves[: random.below(7)])))
    for _ in range(2):
        game = game.play(random.choice(list(CLASSIC.options(game.position)))[0])
    game = game.play(*solve(CLASSIC, game.position).moves)
    astray = (n for n, at in enumerate(game.positions) if n + length(CLASSIC, at) > 8)
    assert first_slip(game, 8, Solver(CLASSIC), lambda: False) == next(astray, None)
