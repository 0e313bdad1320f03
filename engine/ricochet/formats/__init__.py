"""Every way to write a Ricochet puzzle down, told apart by content."""

from collections.abc import Callable
from typing import cast

from engine.errors import InputError
from engine.formats.reading import Reading, Source
from engine.formats.registry import FileFormat, Likeness, Registry, by_text
from engine.game import Game
from engine.messages import msg, msg_in
from engine.ricochet.formats import (
    asp,
    board_txt,
    course_list,
    dump,
    game_id,
    link,
    puzzle_file,
    roboyard,
    roboyard_save,
    screen,
)
from engine.ricochet.rules import Puzzle, RicochetGame


def _plainly(read: Callable[[str], Puzzle]) -> Callable[[Source], Reading[RicochetGame]]:
    """Wraps the reader of a format that holds no moves and leaves nothing to guess."""
    return lambda source: Reading(Game.begin(read(source.text)))


def _without_barriers(write: Callable[[Puzzle], str]) -> Callable[[RicochetGame], str]:
    """Wraps the writer of another program's format, which has no place for moves or barriers."""

    def checked(game: RicochetGame) -> str:
        if game.puzzle.board.barriers:
            raise InputError(
                msg("that format has no place for barriers; a link or a puzzle file has")
            )
        return write(game.puzzle)

    return checked


REGISTRY: Registry[RicochetGame] = Registry(
    msg("a Ricochet puzzle"),
    (
        FileFormat(
            name="link",
            label=msg("Link"),
            noun=msg("a link"),
            file_name="link.txt",
            shape="A share code, below",
            likeness=by_text(link.is_in, Likeness.CODE),
            read=lambda source: Reading(link.read_code(source.text)),
            write=link.write,
        ),
        FileFormat(
            name="puzzle",
            label=msg("No Brakes puzzle file"),
            noun=msg("a puzzle file"),
            file_name="puzzle.txt",
            shape="One fact a line",
            likeness=by_text(puzzle_file.is_in),
            read=lambda source: Reading(puzzle_file.read(source.text)),
            write=puzzle_file.write,
        ),
        FileFormat(
            name="board",
            label="board.txt",
            noun=msg("a board.txt"),
            file_name="board.txt",
            shape="Counts, records and robots, below",
            cannot_hold="Barriers; any size but 16×16, or other than four robots",
            likeness=lambda source: board_txt.likeness(source.text),
            read=lambda source: board_txt.reading(source.text),
            write=_without_barriers(board_txt.write),
        ),
        FileFormat(
            name="id",
            label=msg("DriftingDroids game ID"),
            noun=msg("a DriftingDroids ID"),
            file_name="game-id.txt",
            shape="`0765+42+2E21BD0F+93`",
            cannot_hold="Barriers; walls that are not four boxed tiles; the turn rule",
            likeness=by_text(game_id.is_in, Likeness.CODE),
            read=_plainly(game_id.read),
            write=_without_barriers(game_id.write),
        ),
        FileFormat(
            name="dump",
            label=msg("DriftingDroids dump"),
            noun=msg("a DriftingDroids dump"),
            file_name="dump.txt",
            shape="`!DriftingDroids_game!CRC!DATA!`",
            cannot_hold="Barriers; the turn rule",
            likeness=by_text(dump.is_in),
            read=_plainly(dump.read),
            write=_without_barriers(dump.write),
        ),
        # A save holds a level's entries, so it must be tried first.
        FileFormat(
            name="roboyard-save",
            label=msg("Roboyard saved game"),
            noun=msg("a Roboyard saved game"),
            file_name="",
            shape="`#MAPNAME:`, `WIDTH:12;`, `HEIGHT:14;`, rows of numbers, then the pieces",
            likeness=by_text(roboyard_save.is_in),
            read=lambda source: roboyard_save.read(source.text),
            write=None,
        ),
        FileFormat(
            name="roboyard",
            label=msg("Roboyard level"),
            noun=msg("a Roboyard level"),
            file_name="level.txt",
            shape="`board:12,14;` and entries such as `h3,0;`",
            cannot_hold="Barriers; the turn rule",
            likeness=by_text(roboyard.is_in),
            read=lambda source: roboyard.read(source.text),
            write=_without_barriers(roboyard.write),
        ),
        FileFormat(
            name="asp",
            label=msg("ASP competition facts"),
            noun=msg("ASP facts"),
            file_name="puzzle.asp",
            shape="`dim(1).`, `barrier(2,1,east).`, `pos(red,1,1).`",
            cannot_hold="Barriers; a board that is not square; a goal for any robot; the turn rule",
            likeness=by_text(asp.is_in),
            read=lambda source: asp.read(source.text),
            write=_without_barriers(asp.write),
        ),
        FileFormat(
            name="list",
            label=msg("Course list"),
            noun=msg("a list of robots and walls"),
            file_name="list.txt",
            shape="The side, robots such as `R 1 1`, the goal, and walls such as `3 2 d`",
            cannot_hold=(
                "Barriers; a board that is not square; a goal for any robot; the turn rule; "
                "other than four robots"
            ),
            likeness=by_text(course_list.is_in),
            read=lambda source: course_list.read(source.text),
            write=_without_barriers(course_list.write),
        ),
        FileFormat(
            name="screen",
            label=msg("Text screen"),
            noun=msg("the text screen"),
            file_name="",
            shape="The task and the board, at any size",
            likeness=by_text(screen.is_in),
            read=lambda source: screen.read(source.text),
            write=None,
        ),
    ),
)
WRITERS = REGISTRY.writable


def read_puzzle(source: str | bytes) -> Puzzle:
    """Reads a puzzle in any format of docs/reference/formats.md."""
    return read_game(source).puzzle


def write_puzzle(puzzle: Puzzle, form: str) -> str:
    """Writes a puzzle in the named format, such as 'link' or 'board'. Raises if it does not fit."""
    return write_game(Game.begin(puzzle), form)


def read_game(source: str | bytes) -> RicochetGame:
    return REGISTRY.read(Source(source)).settled()


def write_game(game: RicochetGame, form: str) -> str:
    return cast(str, REGISTRY.write(game, form))


def left_out(game: RicochetGame, written: str) -> list[str]:
    """Lists what a game lost in being written. None of it changes how the puzzle plays."""
    copy = read_game(written)
    losses = {
        msg_in("left out of a file", "title"): copy.puzzle.title != game.puzzle.title,
        msg_in("left out of a file", "targets' own marks"): not set(game.puzzle.board.targets)
        <= set(copy.puzzle.board.targets),
        msg_in("left out of a file", "moves"): copy.moves != game.moves,
    }
    return [what for what, is_lost in losses.items() if is_lost]
