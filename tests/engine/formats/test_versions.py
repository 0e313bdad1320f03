"""Each format can gain a version. The last versions here are made up."""

import zlib
from dataclasses import fields, replace

import pytest

from engine import Direction, Game, InputError
from engine.formats import codes
from engine.formats.text import filled_lines
from engine.formats.versions import DoesNotFitError, NewerVersionError, Version
from engine.maze import Maze
from engine.maze.formats import link as maze_link
from engine.ricochet import Puzzle, tiles, write_puzzle
from engine.ricochet.board import Board, Target
from engine.ricochet.formats import link, puzzle_file, read_game
from engine.ricochet.rules import Goal
from engine.ricochet.table import record as table_record
from engine.ricochet.table.game import TableGame
from engine.ricochet.table.rounds import Table
from tests.support import CLASSIC, CLASSIC_MAZE, played

SHORT_GAME = played(CLASSIC, "3R 2U")
SHORT_WALK = Game.begin(CLASSIC_MAZE).play(Direction.UP)


def add_version(monkeypatch, module, read, write):
    versions = (*module.FORMAT.versions, Version(read, write))
    monkeypatch.setattr(module, "FORMAT", replace(module.FORMAT, versions=versions))


def test_a_further_link_version_holds_longer_games_and_changes_nothing_else(monkeypatch):
    code, key = link.write(SHORT_GAME), link.identity(CLASSIC).key
    monkeypatch.setattr("engine.game.MAX_MOVES", 40_000)
    long_game = played(CLASSIC, "1D " + "1U 1D " * 10_000)
    with pytest.raises(DoesNotFitError, match="too large for a link"):
        link.write(long_game)
    with monkeypatch.context() as later:
        add_version(
            later,
            link,
            lambda data: puzzle_file.read(zlib.decompress(data).decode()),
            lambda game: zlib.compress(puzzle_file.write(game).encode()),
        )
        long_code = link.write(long_game)
        assert (long_code[:3], read_game(long_code)) == ("r3-", long_game)
        assert (link.write(SHORT_GAME), read_game(code)) == (code, SHORT_GAME)
        assert link.identity(CLASSIC).key == key
        assert maze_link.write(SHORT_WALK).startswith("m1-")
        with pytest.raises(InputError, match="damaged"):
            read_game(code.replace("r1-", "r3-"))
    with pytest.raises(NewerVersionError, match="version 3, made by a newer"):
        read_game(long_code)


def test_a_second_maze_link_version_leaves_the_first_readable(monkeypatch):
    code = maze_link.write(SHORT_WALK)
    add_version(monkeypatch, maze_link, lambda data: SHORT_WALK.seek(data[0]), lambda _: b"")
    assert (maze_link.write(SHORT_WALK), maze_link.read_code(code)) == (code, SHORT_WALK)
    assert maze_link.read_code(codes.sealed("m", 2, bytes(2))) == SHORT_WALK.undo()


def test_a_further_file_version_leaves_the_first_readable(monkeypatch):
    text, second = puzzle_file.write(SHORT_GAME), f"nobrakes puzzle 3\n{link.write(SHORT_GAME)}"
    with pytest.raises(NewerVersionError):
        read_game(second)
    add_version(
        monkeypatch,
        puzzle_file,
        lambda lines: link.read_code(lines[0].text),
        lambda game: filled_lines(link.write(game)),
    )
    assert read_game(text) == read_game(second) == SHORT_GAME
    assert puzzle_file.write(SHORT_GAME) == text


def test_a_further_table_version_leaves_the_first_readable(monkeypatch):
    saved = TableGame(Table.deal(("You",), 1, now=0.5), None)
    text, second = table_record.FORMAT.as_text(saved), '{"version": 3}'
    with pytest.raises(NewerVersionError):
        table_record.FORMAT.from_text(second)
    add_version(monkeypatch, table_record, lambda _: saved, lambda _: {})
    assert table_record.FORMAT.from_text(text) == table_record.FORMAT.from_text(second) == saved
    assert table_record.FORMAT.as_text(saved) == text


@pytest.mark.parametrize("text", ["r0-aaaaaaaaaa", "nobrakes puzzle 0\nend"])
def test_version_0_is_damaged_rather_than_newer(text):
    with pytest.raises(InputError, match="damaged"):
        read_game(text)


def test_the_writers_know_every_field():
    """A new field needs a new version, and the old writers must refuse content that uses it."""
    kinds = (Puzzle, Board, Target, Maze, Table)
    assert [" ".join(field.name for field in fields(kind)) for kind in kinds] == [
        "board robots goal turn_rule title",
        "grid targets barriers",
        "square letter symbol robot",
        "grid start goals solid title",
        "players scores pile attempt seed round phase bids deadline taker "
        "timer_seconds tie_rule failed fewest history",
    ]
    assert " ".join(TableGame._fields) == "table computer round_began is_closing has_begun"


def test_the_barriers_that_links_name_never_change():
    boards = [tiles.board_of((tile,) * 4, barriers=True) for tile in tiles.TILES]
    written = [write_puzzle(Puzzle(board, (0,), Goal(0, 1)), "puzzle") for board in boards]
    assert zlib.crc32(" ".join(written).encode()) == 4037479252


def test_the_tiles_that_links_name_never_change():
    puzzles = [Puzzle(tiles.board_of((tile,) * 4), (0,), Goal(0, 1)) for tile in tiles.TILES]
    written = [write_puzzle(puzzle, "puzzle") + write_puzzle(puzzle, "link") for puzzle in puzzles]
    assert zlib.crc32(" ".join(written).encode()) == 1235062233
