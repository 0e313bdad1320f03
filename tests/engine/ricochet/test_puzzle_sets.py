import zlib
from datetime import date, timedelta

import pytest

from engine.ricochet import read_puzzle, solve, write_puzzle
from engine.ricochet.board import Symbol
from engine.ricochet.daily.levels import DayPuzzle, Level
from engine.ricochet.puzzles import dealing, library, symmetry
from engine.seeded_random import SeededRandom
from nobrakes import daily_maker, puzzle_sets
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
    assert write_puzzle(LIBRARY.daily(DayPuzzle.read(day)).puzzle, "id") == code


def test_no_daily_of_eight_years_changes_or_repeats():
    days = (library.FIRST_MONDAY + timedelta(n) for n in range(4 * 7 * library.DAILY_WEEKS))
    codes = [write_puzzle(LIBRARY.daily(DayPuzzle(day)).puzzle, "id") for day in days]
    assert len(set(codes)) == len(codes)
    assert zlib.crc32(" ".join(codes).encode()) == 100746049


def test_dailies_get_harder_through_the_week_however_they_are_turned():
    week = [LIBRARY.daily(DayPuzzle(date(2031, 3, 3) + timedelta(n))) for n in range(7)]
    lengths = [solve(puzzle).at_least for puzzle, _ in week]
    assert lengths == [fewest for _, fewest in week] == sorted(set(lengths))


@pytest.mark.parametrize(
    ("path", "checksum"), [(library.MINI_DAILIES, 200959104), (library.HARD_DAILIES, 2056925471)]
)
def test_mini_and_hard_never_change(path, checksum):
    assert zlib.crc32(resource(path)) == checksum
    assert len(LIBRARY.lines(path)) == library.DAYS_IN_A_LAP


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("2026-12-25/mini", "r1-aygaeaqaaaadeaiqbqpigkeuycvgwaa"),
        ("2029-03-04/mini", "r1-a4haaciaasaaeyaaaaebaazouvwmqmgtiriq"),
        ("2026-12-25/hard", "52B8+43+8A8E730D+93"),
        ("2029-03-04/hard", "B924+43+C7060B24+61"),
    ],
)
def test_a_dates_mini_and_hard_never_change(name, code):
    assert library.write_code(LIBRARY.at("daily", name).puzzle) == code


@pytest.mark.parametrize("path", puzzle_sets.LEVELS)
def test_mini_and_hard_have_an_idea_and_few_routes(path):
    lines = list(LIBRARY.lines(path).items())
    assert all(puzzle_sets.is_right(path, line) for line in lines[::250])
    code, fewest = lines[0]
    assert not puzzle_sets.is_right(path, (code, str(int(fewest) + 1)))


def test_the_command_makes_the_minis_that_are_shipped():
    assert daily_maker.make_week(Level.MINI, 0) in resource(library.MINI_DAILIES).decode()


def test_a_turned_copy_of_a_shipped_puzzle_is_a_repeat():
    first, second = list(LIBRARY.lines(library.DAILIES))[:2]
    turned = library.write_code(symmetry.turned(library.read_code(first), 1))
    assert daily_maker.repeats([second, turned], [first]) == [turned]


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
