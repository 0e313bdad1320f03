"""Roboyard levels and saves, ASP facts, the courses' list, and the text screen pasted back."""

from dataclasses import replace

import pytest
from hypothesis import assume, given

from engine import Game, InputError
from engine.formats.reading import Source
from engine.ricochet import read_puzzle, solve, text_game, write_puzzle
from engine.ricochet.formats import REGISTRY
from tests.strategies import puzzles
from tests.support import CLASSIC, SAMPLES, WAYS_TO_SAVE, shared_file

NAMES = ("puzzle-roboyard.txt", "puzzle-asp.asp", "puzzle-screen.txt")
LEVEL, FACTS, SCREEN = ((SAMPLES / name).read_text() for name in NAMES)
LIST = (SAMPLES / "puzzle-list.txt").read_text()
SAVES = [(SAMPLES / f"puzzle-roboyard-save{kind}.txt").read_text() for kind in ("", "-sections")]


def as_played(puzzle):
    return puzzle.board.grid, puzzle.robots, puzzle.goal, puzzle.turn_rule


@pytest.mark.parametrize("text", [LEVEL, FACTS, SCREEN], ids=NAMES)
def test_each_takes_five_moves_however_it_was_saved(text):
    puzzle = read_puzzle(text)
    assert solve(puzzle).at_least == 5
    assert [way for way, save in WAYS_TO_SAVE.items() if read_puzzle(save(text)) != puzzle] == []


@given(puzzles())
def test_a_level_keeps_any_puzzle_without_the_turn_rule(puzzle):
    puzzle = replace(puzzle, turn_rule=False)
    assert as_played(read_puzzle(write_puzzle(puzzle, "roboyard"))) == as_played(puzzle)


@given(puzzles(least=4, most=4, most_robots=4))
def test_facts_keep_any_square_puzzle_for_one_robot(puzzle):
    puzzle = replace(puzzle, turn_rule=False, goal=puzzle.goal._replace(robot=0))
    assert as_played(read_puzzle(write_puzzle(puzzle, "asp"))) == as_played(puzzle)


def test_the_size_may_be_a_range_up_to_a_constant():
    facts = "#const n=6.\ndim(1..n).\n" + FACTS[FACTS.index("barrier") :]
    assert read_puzzle(facts) == read_puzzle(FACTS)


def test_facts_are_written_with_the_fewest_moves_as_their_length():
    assert sorted(write_puzzle(read_puzzle(FACTS), "asp").split()) == sorted(FACTS.split())


@given(puzzles(most=24))
def test_the_screen_reads_back_at_any_size(puzzle):
    assume(puzzle.goal.square not in puzzle.robots)
    assert as_played(read_puzzle(text_game.screen(Game.begin(puzzle)))) == as_played(puzzle)


def test_a_screen_among_the_games_other_lines():
    assert as_played(read_puzzle(shared_file("ricochet/screen-start.txt").read_bytes())) == (
        as_played(CLASSIC)
    )


@pytest.mark.parametrize(
    ("text", "assumption"),
    [
        (LEVEL + "tr0,0;", "of 2 targets"),
        (FACTS.replace("pos(red,4,2).", ""), "the green robot is our red one"),
        (FACTS.replace("barrier(2,2,east)", "barier(2,2,east)"), "other facts, as on line 7"),
        (FACTS + "barrier(2,Y,east) :- dim(Y).", "rules and other facts, as on line 22"),
        (SCREEN.partition("\n")[2], "the task is to move robot 2 to square M"),
    ],
)
def test_what_was_assumed_is_said(text, assumption):
    assert assumption in REGISTRY.read(Source(text)).guesses[0].text


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (LEVEL.replace("rr4,4", "rr6,4"), "line 36: 6,4 is off a board of 6 by 6"),
        (LEVEL.replace("tg1,2;", ""), "it has no target"),
        (LEVEL.replace("board:6,6", "board:999,6"), "line 1: "),
        (LEVEL.replace("rb4", "rr4"), "each robot needs a colour of its own"),
        (FACTS.replace("2,2,east", "2,2,up"), r"line 7: expected barrier\(2,1,east\)"),
        (FACTS.replace("red,4,2", "red,0,2"), "line 16: 0,2 is off the board"),
        (FACTS.replace("target(green", "target(pink"), "the target is 'pink', but no robot is"),
        (SCREEN[:-28], "the screen is cut short"),
        (SCREEN.replace("M|4", ".|4"), "the target is not shown"),
    ],
)
def test_a_refusal_names_the_cause(text, refusal):
    with pytest.raises(InputError, match=refusal):
        read_puzzle(text)


@pytest.mark.parametrize("form", ["roboyard", "asp"])
def test_neither_drops_the_turn_rule_in_silence(form):
    with pytest.raises(InputError, match="no place for the turn rule"):
        write_puzzle(replace(CLASSIC, turn_rule=True), form)


@pytest.mark.parametrize("text", SAVES, ids=["compact", "sections"])
def test_a_saved_game_is_its_level_with_the_robots_where_they_began(text):
    ways = {way: as_played(read_puzzle(save(text))) for way, save in WAYS_TO_SAVE.items()}
    assert ways == dict.fromkeys(WAYS_TO_SAVE, as_played(read_puzzle(LEVEL)))
    assert read_puzzle(text).title == "KOVEL"


def test_a_list_gives_its_robots_in_any_order_and_may_be_one_line():
    side, *robots, rest = LIST.split("\n", 5)
    puzzle = read_puzzle(" ".join([side, *reversed(robots), *rest.split()]))
    assert (puzzle, solve(puzzle).at_least) == (read_puzzle(LIST), 3)
    assert (puzzle.robots, puzzle.goal) == ((0, 24, 13, 20), (0, 12))


@given(puzzles(least=4, most=9, most_robots=4))
def test_a_list_keeps_the_puzzle_or_says_why_not(puzzle):
    puzzle = replace(puzzle, turn_rule=False, goal=puzzle.goal._replace(robot=0))
    if puzzle.board.grid.width == puzzle.board.grid.height and len(puzzle.robots) == 4:
        assert as_played(read_puzzle(write_puzzle(puzzle, "list"))) == as_played(puzzle)
    else:
        with pytest.raises(InputError, match="a list holds"):
            write_puzzle(puzzle, "list")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (LIST.replace("2 4 l\n", ""), "line 7: it counts 3 walls, but lists 2"),
        (LIST.replace("2 4 l", "2 4 x"), "line 10: expected u, d, l or r"),
        (LIST.replace("2 4 l", "2 4"), "line 10: the file ends where a wall's side"),
        (LIST.replace("B 3 4", "B 0 4"), r"line 4: 0 4 is off the board \(1 to 5\)"),
        (LIST.replace("R 3 3\n", ""), "line 6: expected R, G, B or Y for the goal"),
        (LIST.replace("B 3 4", "G 3 4"), "each robot needs a colour of its own"),
        (SAVES[0].replace("rr4,4", "rr9,4"), "line 12: 9,4 is off a board of 6 by 6"),
        (SAVES[1].replace("H,1,3", "H,1"), "line 16: expected an entry"),
        (SAVES[1].replace("WALLS:", ""), "it has no WALLS section"),
    ],
)
def test_a_damaged_list_or_saved_game_is_refused_by_line(text, refusal):
    with pytest.raises(InputError, match=refusal):
        read_puzzle(text)
