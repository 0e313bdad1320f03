"""One way to open anything: a puzzle or a maze, in any format, told apart by content."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.addresses import Address
from engine.errors import InputError
from engine.formats import codes, registry
from engine.formats.reading import NO_CHOICES, Choices, Reading, Source
from engine.formats.registry import FileFormat, Likeness, Registry
from engine.formats.text import File, as_title
from engine.home import addressed
from engine.home.addressed import AnyGame, Resource
from engine.maze import formats as maze_formats
from engine.maze.model import Maze
from engine.messages import msg
from engine.ricochet import formats as ricochet_formats
from engine.ricochet.formats import dump, friend_links, game_id
from engine.ricochet.rush import invitations
from engine.wings import MAZE, RICOCHET

PARTY = "party"  # This may be expected in place of a game.

_NOTE = re.compile(r"(?i)(?:read[ _-]?me|licen[cs]e|copying)(?:\.\w+)*|thumbs\.db|desktop\.ini")


def read(
    data: str | bytes, resource: Resource, expected: str = "", choices: Choices = NO_CHOICES
) -> Reading[AnyGame]:
    """`expected` names the game to speak of, if the file is in no format at all."""
    source = Source(data, choices)
    likeness, form = _closest(source)
    if likeness <= Likeness.FAINT and (address := _address(source, likeness)):
        shipped = addressed.shipped(address, resource)
        return read(registry_of(shipped).write(shipped, "link"), resource, expected, choices)
    if not likeness:
        subjects = {
            RICOCHET: ricochet_formats.REGISTRY.subject,
            MAZE: maze_formats.REGISTRY.subject,
            PARTY: msg("a link to a party, or a puzzle,"),
        }
        raise registry.unknown(source, subjects.get(expected, msg("a puzzle or a maze")))
    reading = form.reading(source, likeness)
    _check_choices(reading, form, choices)
    return reading


def without_questions(reading: Reading[AnyGame]) -> AnyGame:
    """Returns a game that came among other files. Only a maze that comes alone gets a preview."""
    if reading.questions:
        raise InputError(msg("{reason}; open it alone to settle that", reason=reading.reasons[0]))
    return reading.game


def is_note(path: str) -> bool:
    """Whether a file is a README or a licence, or one that Windows leaves in folders."""
    return _NOTE.fullmatch(path.rpartition("/")[2]) is not None


def without_notes(files: Sequence[File]) -> Sequence[File]:
    """Passes over the notes that came with other files, even if one shows a maze."""
    return [file for file in files if not is_note(file[0])] or files


def only_maze(game: AnyGame) -> Maze:
    if not isinstance(game.puzzle, Maze):
        raise InputError(msg("it is a Ricochet puzzle, not a maze"))
    return game.puzzle


def registry_of(game: AnyGame) -> Registry[Any]:
    return maze_formats.REGISTRY if isinstance(game.puzzle, Maze) else ricochet_formats.REGISTRY


def address_of(game: AnyGame) -> Address:
    """Returns the address at which a game is played."""
    if isinstance(game.puzzle, Maze):
        return Address(MAZE, maze_formats.link.write(game))
    return Address(RICOCHET, ricochet_formats.link.write(game))


def read_named(name: str, data: str | bytes, resource: Resource, expected: str) -> Reading[AnyGame]:
    """A maze with no title takes its file's name."""
    reading = read(data, resource, expected)
    game: Any = reading.game
    if isinstance(game.puzzle, Maze) and not game.puzzle.title:
        game = replace(game, puzzle=replace(game.puzzle, title=as_title(name.rpartition("/")[2])))
    return replace(reading, game=game)


def address_in(data: str | bytes) -> Address | None:
    """Returns the address in a link or a message. One that a puzzle file quotes is ignored."""
    source = Source(data)
    likeness = _closest(source)[0]
    return None if likeness > Likeness.CODE else _address(source, likeness)


def is_inline(argument: str) -> bool:
    """Whether a command's argument is itself an ID, a dump or a link."""
    is_link = codes.find(argument) or friend_links.is_in(argument) or Address.find(argument)
    return bool(is_link) or game_id.is_in(argument) or dump.is_in(argument)


def _closest(source: Source) -> tuple[Likeness, FileFormat[Any]]:
    puzzles, mazes = ricochet_formats.REGISTRY.formats, maze_formats.REGISTRY.formats
    return registry.closest((*puzzles, *mazes), source)


def _address(source: Source, likeness: Likeness) -> Address | None:
    if likeness <= Likeness.FAINT and (rush := invitations.address_in(source.text)):
        return rush
    is_friends = likeness <= Likeness.FAINT and friend_links.is_in(source.text)
    return friend_links.address_in(source.text) if is_friends else Address.find(source.text)


def _check_choices(reading: Reading[AnyGame], form: FileFormat[Any], choices: Choices) -> None:
    game = reading.game
    if choices.grid and not isinstance(game.puzzle, Maze):
        raise InputError(msg("it is a Ricochet puzzle; --grid is for mazes"))
    if choices != NO_CHOICES and not isinstance(game.puzzle, Maze):
        raise InputError(msg("it is a Ricochet puzzle; --start, --goal and --open are for mazes"))
    if choices.open and not (reading.floors or reading.questions):
        raise InputError(
            msg("--open is for block grids, and this is in the {format} format", format=form.name)
        )
