import base64
import textwrap
import zlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game, InputError
from engine.formats.text import as_title
from engine.ricochet import read_puzzle, solve, write_puzzle
from engine.ricochet.formats import WRITERS, read_game, write_game
from engine.ricochet.puzzles.dealing import deal_puzzle
from engine.ricochet.rules import Goal
from engine.seeded_random import SeededRandom
from nobrakes.files import resource
from tests.sources import read_source
from tests.strategies import puzzles
from tests.support import CLASSIC, CLASSIC_ROUTE, WAYS_TO_SAVE, played, shared_table

DEALT = deal_puzzle(SeededRandom(1))
dealt = st.builds(
    lambda seed, robots: deal_puzzle(SeededRandom(seed), robots), st.integers(), st.integers(1, 5)
)


def essence(puzzle):
    return puzzle.board.grid, puzzle.robots, puzzle.goal, puzzle.turn_rule


@pytest.mark.parametrize("form", ["link", "puzzle"])
@given(puzzle=puzzles() | dealt, title=st.text().map(as_title), data=st.data())
def test_our_own_formats_keep_everything(form, puzzle, title, data):
    game = Game.begin(replace(puzzle, title=title))
    while (
        (options := list(puzzle.options(game.position)))
        and not game.solved
        and data.draw(st.booleans())
    ):
        game = game.play(data.draw(st.sampled_from(options))[0])
    copy = read_source(write_game(game, form).encode(), resource)
    assert (copy, copy.puzzle.title) == (game, title)


@given(puzzles() | dealt)
def test_a_dump_keeps_the_puzzle(puzzle):
    puzzle = replace(puzzle, turn_rule=False)
    assert essence(read_puzzle(write_puzzle(puzzle, "dump"))) == essence(puzzle)


@given(dealt)
def test_an_id_keeps_the_puzzle(puzzle):
    assert read_puzzle(write_puzzle(puzzle, "id")) == puzzle


@given(st.integers(), st.integers(0, 255), st.sampled_from([None, 0, 1, 3]), st.booleans())
def test_board_txt_keeps_any_goal(seed, square, robot, turn_rule):
    puzzle = replace(deal_puzzle(SeededRandom(seed)), goal=Goal(robot, square), turn_rule=turn_rule)
    assert essence(read_puzzle(write_puzzle(puzzle, "board"))) == essence(puzzle)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("form", WRITERS)
def test_each_format_opens_as_people_save_it(form, way):
    saved = WAYS_TO_SAVE[way](write_puzzle(DEALT, form) + "\n")
    if form == "dump" and way.endswith("case"):
        with pytest.raises(InputError, match="its case"):
            read_source(saved, resource)
    else:
        assert essence(read_source(saved, resource).puzzle) == essence(DEALT)


@pytest.mark.parametrize("form", ["link", "dump"])
def test_a_code_wrapped_by_mail_opens(form):
    wrapped = textwrap.fill(write_puzzle(CLASSIC, form), 30, break_on_hyphens=False)
    assert essence(read_puzzle(f"Try this:\n{wrapped}\n\nBye")) == essence(CLASSIC)


def test_any_changed_or_missing_letter_in_a_link_is_noticed():
    game = played(CLASSIC, CLASSIC_ROUTE)
    code = write_game(game, "link")
    for place in range(3, len(code) - 1):
        for damaged in (code[:place], code[:place] + "ab"[code[place] == "a"] + code[place + 1 :]):
            with pytest.raises(InputError):
                read_game(damaged)


def test_links_to_boxed_boards_are_short():
    assert len(write_puzzle(DEALT, "link")) <= 25


def test_dumps_from_bug_reports():
    for row in shared_table("ricochet/dumps.tsv"):
        puzzle = read_puzzle(row["dump"])
        assert solve(puzzle).at_least == int(row["fewest"])
        assert solve(replace(puzzle, turn_rule=True)).at_least == int(row["fewest_turn_rule"])


def test_ids_have_the_reference_walls():
    for row in shared_table("ricochet/positions.tsv"):
        walls = "".join(f"{sides:x}" for sides in read_puzzle(row["id"]).board.grid.sides)
        assert walls == row["native_input"].split()[1]


def test_a_dump_cannot_expand_past_the_limit():
    encoded = base64.b64encode(bytes(4) + zlib.compress(bytes(20_000_000)))
    with pytest.raises(InputError, match="more than the limit"):
        read_puzzle(f"!DriftingDroids_game!{zlib.crc32(encoded):08X}!{encoded.decode()}!")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0765+42+2E21BD+93", "promises 4 robots, but places 3"),
        ("0765+42+2E2EBD0F+93", "robots 1 and 2 are both"),
        ("0765+47+2E21BD0F+93", "no robot 8"),
        ("076G+42+2E21BD0F+93", "is not a game ID"),
        ("0765+42+2E21BD0F+93\n7650+42+E2302B12+C9", "2 game IDs"),
        ("r3-aaaaaaaaaaaa", "newer No Brakes"),
        ("nobrakes puzzle 3\nend", "newer No Brakes"),
        ("nobrakes puzzle 1\nsize 5 5\nrobot 0 0", "cut short"),
        (
            "nobrakes puzzle 1\nsize 5 5\nrobot 0 9\ngoal 1 1 1\nend",
            "line 3: row 0, column 9 is off",
        ),
        ("!DriftingDroids_game!00000000!AAAA", "cut short"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_source(text, resource)


@pytest.mark.parametrize(
    ("puzzle", "form", "cause"),
    [
        (replace(DEALT, turn_rule=True), "id", "turn rule"),
        (replace(DEALT, turn_rule=True), "dump", "turn rule"),
        (deal_puzzle(SeededRandom(1), 5), "board", "4 robots"),
        (DEALT, "pdf", "not 'pdf'"),
    ],
)
def test_what_does_not_fit_is_named(puzzle, form, cause):
    with pytest.raises(InputError, match=cause):
        write_puzzle(puzzle, form)
