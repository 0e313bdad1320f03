from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.grid import Direction, Grid
from engine.ricochet import Puzzle, Verdict, read_puzzle, solve
from engine.ricochet.board import Board
from engine.ricochet.goals import with_goal
from engine.ricochet.hints import first_slip
from engine.ricochet.rules import Goal
from engine.ricochet.solver import search
from engine.ricochet.solver.plain import plain_search
from engine.seeded_random import SeededRandom
from tests.strategies import puzzles
from tests.support import CLASSIC, played, positions, shared_table

RECORD = read_puzzle("7650+42+E2302B12+C9")


def plain_length(puzzle, position):
    route = () if puzzle.is_solved(position) else plain_search(puzzle, position, lambda *_: None)
    return None if route is None else len(route)


def length(puzzle, position=None):
    outcome = solve(puzzle, position)
    assert outcome.verdict is not Verdict.STOPPED
    return len(outcome.moves) if outcome.verdict is Verdict.SOLVED else None


@settings(max_examples=150)
@given(puzzles(most=4, most_robots=4) | puzzles(most=3) | puzzles(most=7, most_robots=2), st.data())
def test_it_agrees_with_plain_search_from_any_position(puzzle, data):
    position = puzzle.start
    for _ in range(data.draw(st.integers(0, 2))):
        position = data.draw(
            st.sampled_from([position, *(to for _, to in puzzle.options(position))])
        )
    with pytest.MonkeyPatch.context() as patch:  # so that boards this small use the full bound
        patch.setattr(search, "FIRST_SHARPENING", 2)
        patch.setattr(search, "CHAINS_PER_ROOT_OF_STATES", 40)
        assert length(puzzle, position) == plain_length(puzzle, position)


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


def test_a_board_larger_than_16_is_solved_too():
    grid = Grid.build(30, 20, [(7, Direction.RIGHT), (30 * 9 + 7, Direction.DOWN)])
    assert length(Puzzle(Board(grid), (570, 599), Goal(0, 30 * 9 + 7))) == 3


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
    assert first_slip(game, 8, lambda: False) == next(astray, None)
