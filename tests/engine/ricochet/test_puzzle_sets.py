import zlib
from datetime import date, timedelta

import pytest

from engine.ricochet import read_puzzle, solve, write_puzzle
from engine.ricochet.board import Symbol
from engine.ricochet.puzzles import dealing, library
from engine.seeded_random import SeededRandom
from nobrakes import puzzle_sets
from nobrakes.files import resource

LIBRARY = library.Library(resource)


@pytest.mark.parametrize(
    ("day", "code"),
    [
        ("2026-12-25", "1063+43+BC5914E4+6C"),
        ("2027-01-03", "81BA+42+92220EA0+EA"),
        ("2030-06-17", "2758+40+F92CAD79+E4"),
        ("2001-01-01", "5678+41+7D447C21+61"),
    ],
)
def test_a_dates_puzzle_never_changes(day, code):
    assert write_puzzle(LIBRARY.daily(date.fromisoformat(day)).puzzle, "id") == code


def test_no_daily_of_eight_years_changes_or_repeats():
    days = (library.FIRST_MONDAY + timedelta(n) for n in range(4 * 7 * library.DAILY_WEEKS))
    codes = [write_puzzle(LIBRARY.daily(day).puzzle, "id") for day in days]
    assert len(set(codes)) == len(codes)
    assert zlib.crc32(" ".join(codes).encode()) == 100746049


def test_dailies_get_harder_through_the_week_however_they_are_turned():
    week = [LIBRARY.daily(date(2031, 3, 3) + timedelta(n)) for n in range(7)]
    lengths = [solve(puzzle).at_least for puzzle, _ in week]
    assert lengths == [fewest for _, fewest in week] == sorted(set(lengths))


def test_no_rung_of_the_ladder_changes():
    rungs = (LIBRARY.rung(number) for number in range(1, 43))
    lines = [f"{write_puzzle(puzzle, 'id')} {fewest}" for puzzle, fewest in rungs]
    assert zlib.crc32(" ".join(lines).encode()) == 2515365596


def test_the_ladder_rises_to_the_record():
    lengths = [fewest for _, fewest in LIBRARY.entries(library.LADDER)]
    assert len(lengths) >= 40
    assert (lengths, lengths[-1]) == (sorted(lengths), 25)


@pytest.mark.parametrize("name", library.LESSONS)
def test_a_lessons_figure_is_right(name):
    puzzle, fewest = LIBRARY.at("learn", name)
    outcome = solve(puzzle)
    assert outcome.at_least == fewest
    assert len({move.robot for move in outcome.moves}) == len(puzzle.robots)


@pytest.mark.parametrize("path", puzzle_sets.SETS)
def test_the_command_makes_what_is_shipped(path):
    pairs = list(zip(puzzle_sets.orders(path), LIBRARY.entries(path), strict=True))
    for order, (code, fewest) in pairs:
        assert fewest in order.lengths
        assert fewest > 23 or not dealing.is_straight_shot(read_puzzle(code))
    lines = list(LIBRARY.lines(path).items())
    for (order, _), line in zip(pairs[:4], lines, strict=False):
        assert puzzle_sets.fill(path, order) == f"{' '.join(line)}\n"
    quick = (line for line in lines[::25] if int(line[1].split()[0]) < 14)
    assert all(puzzle_sets.is_right(path, line) for line in quick)
    assert not puzzle_sets.is_right(path, (lines[0][0], f"1{lines[0][1]}"))


@pytest.mark.parametrize("seed", range(10))
def test_a_dealt_board_has_each_chip_once(seed):
    targets = dealing.deal_board(SeededRandom(seed)).targets
    assert len({target.mark for target in targets}) == len(targets) == 17
    assert sum(target.symbol is Symbol.VORTEX for target in targets) == 1
