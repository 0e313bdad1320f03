"""Each idea on a board drawn for it, and the demanded ones against trying every sequence."""

import pytest
from hypothesis import assume, given, settings

from engine import Game
from engine.grid import Grid
from engine.ricochet import Puzzle, read_puzzle, solve
from engine.ricochet.board import Barrier, Board, Slant
from engine.ricochet.learning import difficulty, ideas
from engine.ricochet.learning.hints import Hint, Need, hint_text, key_square
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.learning.review import review
from engine.ricochet.puzzles import symmetry
from engine.ricochet.puzzles.dealing import with_own_barriers
from engine.ricochet.rules import Goal
from engine.ricochet.solver import SearchLimits, Solver
from tests.strategies import SMALL_PUZZLES
from tests.support import CLASSIC, SEALED_CORRIDOR, moves, played, table


def drawn(picture):
    """Robot 1 goes to `*`. `/` is robot 2's barrier, and `\\` is robot 1's."""
    rows = picture.split()
    cells = "".join(rows)
    robots = tuple(cells.index(digit) for digit in "123" if digit in cells)
    barriers = tuple(
        Barrier(square, int(mark == "/"), Slant(mark))
        for square, mark in enumerate(cells)
        if mark in "/\\"
    )
    board = Board(Grid.build(len(rows[0]), len(rows)), (), barriers)
    return Puzzle(board, robots, Goal(0, cells.index("*")))


def demanded(puzzle):
    return ideas.demanded(Solver(puzzle).survey(puzzle.start, SearchLimits()), SearchLimits())


@pytest.mark.parametrize(
    ("picture", "route", "expected"),
    [
        ("...* .... 1..2", "1U 1R", "alone"),
        (".... 1.*2 ....", "1R", "standing-blocker"),
        ("...2 .... 1.*.", "2D 1R", "blocker"),
        (".... 1.2* ....", "2U 1R", "clearing"),
        ("...2 .... 1..*", "2D 2U 1R", "clearing"),
        ("...2 .... 1..*", "2D 1R 2U 1R", "blocker clearing"),
        ("..... 1...2 *....", "2L 1D", "clearing goal-as-blocker"),
        ("2.... ..... 1..*. 3....", "3R 2R 2D 1R", "blocker blocker-for-blocker"),
        ("2.... ..... 1..*. ....3", "2R 2D 1R", "standing-blocker blocker"),
        ("..... ..... 1.*.2", "2L 1U 1R 1D 1L", "blocker goal-as-blocker leapfrog"),
        (
            "..... ..... 2..*1",
            "1L 2U 2R 2D 2L 1U 1R 1D 1L",
            "standing-blocker blocker goal-as-blocker leapfrog",
        ),
        ("2.... *.... ..... 1....", "2D 1R 1U 1L 1D", "blocker goal-as-blocker leapfrog"),
        ("..... ..... *.... 1...2", "2L 1U 2L 1D", "blocker goal-as-blocker"),
        (r"1.\* .... ....", "1R", "alone barrier"),
        ("..*. 1./. ....", "1R", "alone barrier"),
        (r"...* .\.. 1...", "1U 1R", "alone"),
    ],
)
def test_a_route_uses_the_ideas_that_their_definitions_say(picture, route, expected):
    puzzle = drawn(picture)
    assert played(puzzle, route).solved
    assert " ".join(ideas.of_route(puzzle, moves(route))) == expected


def test_an_idea_that_one_shortest_route_avoids_is_not_demanded():
    rows = (read_puzzle(row["id"]) for row in table("routes.tsv"))
    mixed = next(p for p in rows if not demanded(p))
    used = {
        ideas.of_route(mixed, r) for r in Solver(mixed).routes(mixed.start, SearchLimits()).routes
    }
    assert len(used) > 1
    assert all(used)


def test_they_agree_with_the_reference_counts_of_robots():
    helped = {Idea.BLOCKER, Idea.CLEARING, Idea.GOAL_BLOCKS, Idea.SECOND_BLOCKER, Idea.LEAPFROG}
    for row in table("routes.tsv"):
        found = set(demanded(read_puzzle(row["id"])))
        assert not found & (helped if row["fewest_robots"] == "1" else {Idea.ALONE}), row


@settings(max_examples=80)
@given(SMALL_PUZZLES)
def test_the_demanded_ideas_are_those_of_every_winning_sequence(puzzle):
    fewest = len(solve(puzzle).moves)
    assume(0 < fewest <= 4)
    games = [Game.begin(puzzle)]
    for _ in range(fewest):
        games = [game.play(move) for game in games for move, _ in puzzle.options(game.position)]
    used = [set(ideas.of_route(puzzle, game.moves)) for game in games if game.solved]
    assert set(demanded(puzzle)) == set.intersection(*used)


def test_none_is_claimed_without_a_whole_search():
    stopped = SearchLimits(lambda: True)
    assert ideas.demanded(Solver(CLASSIC).survey(CLASSIC.start, stopped), SearchLimits()) is None
    assert ideas.demanded(Solver(CLASSIC).survey(CLASSIC.start, SearchLimits()), stopped) is None
    assert demanded(SEALED_CORRIDOR) == ()


def test_turning_or_mirroring_gives_seven_other_puzzles_that_are_just_as_hard():
    puzzle = with_own_barriers(read_puzzle("34E9+40+550AD0A6+39"))
    showings = [symmetry.disguised(puzzle, showing) for showing in range(8)]
    assert (showings[0], len(set(showings))) == (puzzle, 8)
    assert len({difficulty.assess(each, range(20)) for each in showings} - {None}) == 1


def test_length_ideas_scarce_routes_and_temptation_each_make_a_puzzle_harder():
    plain = difficulty.estimate(5, (), 4, 0)
    harder = [(6, (), 4, 0), (5, (Idea.BLOCKER,), 4, 0), (5, (), 1, 0), (5, (), 4, 0.5)]
    assert all(difficulty.estimate(*figures) > plain for figures in harder)


def test_a_lone_route_tempts_the_more_the_nearer_it_is_to_the_fewest():
    for row in table("routes.tsv")[:25]:
        fewest, alone = int(row["fewest"]), row["fewest_alone"]
        tempting = difficulty.temptation(read_puzzle(row["id"]), fewest)
        if not alone.isdigit():
            assert tempting == 0
        elif int(alone) > fewest:
            assert 1 / (int(alone) - fewest) <= tempting <= 1


@pytest.mark.parametrize(
    ("picture", "route", "square", "need"),
    [
        ("...2 .... 1.*.", "2D 1R", 11, Need.BLOCKER),
        ("2.... ..... 1..*. 3....", "3R 2R 2D 1R", 14, Need.BLOCKER),
        (".... 1.2* ....", "2U 1R", 6, Need.ROOM),
        (".... 1.*2 ....", "1R", 7, Need.STANDING),
        ("...* .... 1..2", "1U 1R", 0, Need.LAST_SLIDE),
    ],
)
def test_the_second_hint_names_the_square_that_matters(picture, route, square, need):
    assert key_square(Game.begin(drawn(picture)), moves(route))[:2] == (square, need)


def test_the_first_hint_names_the_hardest_idea_and_any_barrier_but_may_keep_the_length():
    game, hinted = Game.begin(CLASSIC), (Idea.BLOCKER, Idea.SECOND_BLOCKER, Idea.BARRIER)
    text = hint_text(game, solve(CLASSIC), Hint.IDEA, hinted, tells_length=False)
    assert text == "The blocker needs a blocker of its own. A barrier plays a part."


def test_a_review_finds_the_nearest_best_route_in_the_players_own_order():
    game = played(CLASSIC, "3R 2U 1D 2L 4D 4L 2U 2L 2D")
    nearest = tuple(moves("3R 2U 2L 4D 4L 2U 2L 2D"))
    assert review(game, 8, Solver(CLASSIC), lambda: False) == (3, nearest, None, None, (3,))
