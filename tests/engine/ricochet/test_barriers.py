from dataclasses import replace
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Direction, Game, IllegalMoveError, InputError
from engine.picture import Point
from engine.ricochet import Move, drawing, pointing, read_puzzle, text_game, tiles, write_puzzle
from engine.ricochet.formats import WRITERS, read_game, write_game
from engine.ricochet.puzzles.dealing import deal_puzzle, with_own_barriers
from engine.seeded_random import SeededRandom
from nobrakes.files import resource
from tests.sources import read_source
from tests.strategies import puzzles
from tests.support import CLASSIC, WAYS_TO_SAVE, played, shared_table
from web.browser.motion import Motion

BOXED = with_own_barriers(read_puzzle("6FDC+43+E1A39DF2+94"))
RING = "barrier 1 1 blue /; barrier 1 3 blue \\; barrier 3 3 blue /; barrier 3 1 blue \\"


def small(facts, goal="4 4 1"):
    lines = ["nobrakes puzzle 2", "size 5 5", f"goal {goal}", *facts.split("; "), "end"]
    return read_puzzle("\n".join(lines))


def stop(puzzle, move):
    game = played(puzzle, move)
    return puzzle.board.grid.row_column(game.position.robots[game.moves[0].robot])


@pytest.mark.parametrize(
    ("start", "way", "rising", "falling"),
    [
        ("2 0", "R", (0, 2), (4, 2)),
        ("2 4", "L", (4, 2), (0, 2)),
        ("0 2", "D", (2, 0), (2, 4)),
        ("4 2", "U", (2, 4), (2, 0)),
    ],
)
def test_a_barrier_turns_other_robots_a_right_angle(start, way, rising, falling):
    ends = [stop(small(f"robot {start}; barrier 2 2 green {s}"), f"1{way}") for s in "/\\"]
    assert ends == [rising, falling]


def test_its_own_robot_goes_straight_through_and_silver_does_not():
    others = "robot 0 0; robot 0 1; robot 4 0"
    puzzle = small(f"robot 2 0; {others}; robot 2 4; barrier 2 2 red /")
    assert (stop(puzzle, "1R"), stop(puzzle, "5L")) == ((2, 3), (4, 2))


def test_a_slide_may_cross_the_square_that_it_left():
    puzzle = small("robot 2 1; barrier 2 3 blue /; barrier 0 3 blue \\; barrier 0 1 blue /")
    assert stop(puzzle, "1R") == (4, 1)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ("robot 2 0; barrier 2 4 red /", "it would stop on the red barrier at row 2, column 4"),
        ("robot 2 0; robot 1 2; barrier 2 2 green /", "it would stop on the green barrier"),
        (f"robot 1 2; {RING}", "round for ever"),
        (
            "robot 2 1; wall 2 1 S; barrier 2 3 blue /; barrier 0 3 blue \\; barrier 0 1 blue /",
            "back to where it is",
        ),
    ],
)
def test_a_refused_slide_says_why(facts, reason):
    with pytest.raises(IllegalMoveError, match=f"Robot 1 cannot move right: .*{reason}"):
        played(small(facts), "1R")


def test_a_bent_slide_has_turned_a_corner_and_one_straight_through_has_not():
    assert played(small("robot 2 0; barrier 2 4 blue \\; turn-rule on"), "1R").solved
    with pytest.raises(IllegalMoveError, match="Turn rule"):
        played(small("robot 4 0; barrier 4 2 red \\; turn-rule on"), "1R")


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("robot 1 1; barrier 1 1 red /", "robot 1 cannot be on the red barrier at row 1"),
        ("robot 0 0; barrier 4 4 red /", "the goal cannot be on the red barrier"),
        ("robot 0 0; target 1 1 A; barrier 1 1 red /", "a target and a barrier are both on"),
        ("robot 0 0; barrier 1 1 red /; barrier 1 1 red \\", "two barriers are on row 1"),
        ("robot 0 0; barrier 1 1 pink /", "line 5: expected red, green"),
        ("robot 0 0; barrier 1 1 red |", "then / or"),
        ("robot 0 0; barrier 1 9 red /", "off the board"),
    ],
)
def test_a_misplaced_barrier_is_named(facts, cause):
    with pytest.raises(InputError, match=cause):
        small(facts)


def test_a_barrier_in_a_version_1_file_names_the_heading_to_use():
    with pytest.raises(InputError, match="needs the heading 'nobrakes puzzle 2'"):
        read_puzzle(write_puzzle(BOXED, "puzzle").replace("puzzle 2", "puzzle 1"))


def test_the_tiles_have_the_reference_barriers_and_an_id_has_none():
    for row in shared_table("ricochet/barrier-positions.tsv"):
        puzzle = read_puzzle(row["id"])
        barriers = {":".join(map(str, b)) for b in with_own_barriers(puzzle).board.barriers}
        assert (puzzle.board.barriers, barriers) == (
            (),
            set(row["native_input"].split()[5].split(",")),
        )


def test_1050_of_the_1536_boxed_boards_have_barriers():
    kinds = [tiles.TILES[kind :: tiles.CLASSES] for kind in range(tiles.CLASSES)]
    boards = [(first, *rest) for first, *others in product(*kinds) for rest in permutations(others)]
    barred = [layout for layout in boards if tiles.board_of(layout, barriers=True).barriers]
    assert (len(barred), len(boards)) == (1050, 1536)


def test_only_boxed_tiles_have_barriers_to_add():
    assert with_own_barriers(CLASSIC) == CLASSIC
    assert with_own_barriers(BOXED) == BOXED
    with pytest.raises(InputError, match="not those of four boxed tiles"):
        with_own_barriers(small("robot 0 0"))


@given(st.integers())
def test_a_deal_has_barriers_only_if_asked(seed):
    plain, barred = (deal_puzzle(SeededRandom(seed), barriers=on).board for on in (False, True))
    assert (plain.barriers, barred.barriers) == ((), tiles.own_barriers(barred.grid))
    assert barred.barriers


@pytest.mark.parametrize("form", WRITERS)
def test_a_format_keeps_barriers_or_says_that_it_cannot(form):
    if "Barriers" in WRITERS[form].cannot_hold:
        with pytest.raises(InputError, match="no place for barriers"):
            write_puzzle(BOXED, form)
    else:
        assert read_puzzle(write_puzzle(BOXED, form)) == BOXED


@pytest.mark.parametrize("form", ["link", "puzzle"])
@given(puzzle=puzzles(barriers=True), data=st.data())
def test_our_own_formats_keep_any_barriers_and_the_moves_through_them(form, puzzle, data):
    game = Game.begin(puzzle)
    if (options := list(puzzle.options(game.position))) and not game.solved:
        game = game.play(data.draw(st.sampled_from(options))[0])
    assert read_game(write_game(game, form)) == game


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize(
    "text", [write_puzzle(BOXED, "puzzle"), text_game.screen(Game.begin(BOXED))]
)
def test_barriers_open_as_people_save_them(text, way):
    puzzle = read_source(WAYS_TO_SAVE[way](text + "\n"), resource).puzzle
    assert (puzzle.board.barriers, puzzle.robots) == (BOXED.board.barriers, BOXED.robots)


def test_the_text_screen_shows_slants_and_names_colours():
    game = Game.begin(small("robot 2 0; barrier 2 2 green /; barrier 0 2 green \\"))
    lines = text_game.screen(game).splitlines()
    assert (lines[2], lines[6]) == ("|. . \\ . .|", "|1 . / . .|")
    assert lines[-1] == "  green (robot 2): \\ at row 0, column 2; / at row 2, column 2"
    with pytest.raises(InputError, match="row 0, column 2 has no colour"):
        read_puzzle("\n".join(lines[:-1]))


def test_a_bent_slide_and_a_barriers_square_are_put_in_words():
    puzzle = small("robot 2 0; barrier 2 2 green /")
    assert text_game.last_move_report(played(puzzle, "1R")) == (
        "Robot 1 slid right, then up off the green barrier, to row 0, column 2, stopped by a wall."
    )
    assert "a green barrier from bottom left to top right" in text_game.square_report(
        puzzle, puzzle.start, 12
    )


def test_a_barrier_carries_its_robots_number():
    labels = [
        getattr(part, "text", "") for part in drawing.board(small(f"robot 0 0; {RING}").board, None)
    ]
    assert labels.count("3") == 4


def test_a_tap_on_a_bent_slides_landing_makes_that_slide():
    game = Game.begin(small("robot 2 0; barrier 2 2 green /"))
    assert pointing.tapped(game, 0, Point(2.5, 0.5)) == Move(0, Direction.RIGHT)


@pytest.mark.parametrize("order", [1, -1])
def test_a_robot_glides_round_the_bend_when_played_and_when_undone(order):
    game = played(small("robot 2 0; barrier 2 2 green /"), "1R")
    before, after = map(drawing.scene, (game.undo(), game)[::order])
    motion = Motion(before)
    motion.follow(after, animate=True)
    places = []
    while motion.sliding:
        places.append(motion.poses()["0"].at)
        motion.advance(0.01)
    assert len(places) > 10
    assert all(2.5 in place for place in places)


def test_barriers_make_another_puzzle_with_its_own_link():
    plain = replace(BOXED, board=replace(BOXED.board, barriers=()))
    codes = [write_puzzle(puzzle, "link") for puzzle in (plain, BOXED)]
    assert [code[:3] for code in codes] == ["r1-", "r2-"]
    assert len(codes[1]) <= 25
