"""One way to open anything: a puzzle or a maze, in any format, told apart by content."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from engine import codes
from engine.addresses import Address, Mode
from engine.errors import InputError, located
from engine.game import Game
from engine.maze import formats as maze_formats
from engine.maze import library as maze_library
from engine.maze.formats import packed
from engine.maze.model import Maze, MazeGame
from engine.ricochet import formats as ricochet_formats
from engine.ricochet.formats import dump, game_id
from engine.ricochet.library import Library
from engine.ricochet.rules import RicochetGame
from engine.text import MAX_INPUT_BYTES, as_title, clean, decode

AnyGame: TypeAlias = RicochetGame | MazeGame
Resource: TypeAlias = Callable[[str], bytes]  # gives the bytes of a shipped file

RICOCHET, MAZE = "ricochet", "maze"
NOT_A_PUZZLE = "that link leads to a screen, not a puzzle; use Share for one that does"


def read_source(source: str | bytes, resource: Resource, expected: str = "") -> AnyGame:
    """`expected` names the game whose reader is to explain text that looks like neither's."""
    if isinstance(source, bytes) and len(source) <= MAX_INPUT_BYTES and packed.is_binary(source):
        return maze_formats.read_game(source)
    text = clean(source)
    is_maze, is_puzzle = maze_formats.is_in(text), ricochet_formats.is_in(text)
    if not (is_maze or is_puzzle):
        if found := codes.find(text):
            is_maze = found.game == maze_formats.link.LETTER
        elif address := Address.find(text):
            return _shipped(address, resource)
        elif expected:
            is_maze = expected == MAZE
        else:
            with located("it looks like neither a puzzle nor a maze; as a board.txt"):
                return ricochet_formats.read_game(text)
    elif is_maze and is_puzzle:
        is_maze = expected == MAZE or game_id.is_in(text)
    return maze_formats.read_game(text) if is_maze else ricochet_formats.read_game(text)


def read_only_maze(source: str | bytes, resource: Resource) -> Maze:
    maze = read_source(source, resource, MAZE).puzzle
    if not isinstance(maze, Maze):
        raise InputError("it is a Ricochet puzzle, not a maze")
    return maze


def address_of(game: AnyGame, in_view: Mode = Mode.CLASSIC) -> Address:
    """Where a game opens: in the editor or the lab, if that is in view and can take it."""
    if isinstance(game.puzzle, Maze):
        mode = Mode.MAZE if in_view.section is Mode.CLASSIC else in_view
        return Address(mode, maze_formats.link.write(game))
    mode = in_view if in_view is Mode.BOARD_EDITOR else Mode.CLASSIC
    return Address(mode, ricochet_formats.link.write(game))


def read_named(name: str, source: str | bytes, resource: Resource, in_view: Mode) -> AnyGame:
    """A maze with no title takes its file's name."""
    game = read_source(source, resource, RICOCHET if in_view.section is Mode.CLASSIC else MAZE)
    if isinstance(game.puzzle, Maze) and not game.puzzle.title:
        return replace(game, puzzle=replace(game.puzzle, title=as_title(name.rpartition("/")[2])))
    return game


def destination(name: str, source: str | bytes, resource: Resource, in_view: Mode) -> Address:
    """A mode's address leads there, unless the editor in view can take its puzzle."""
    address = Address.find(decode(source[:MAX_INPUT_BYTES]))
    if address and not _is_file(clean(source)):
        is_for_editor = in_view is Mode.BOARD_EDITOR and address.mode.section is Mode.CLASSIC
        is_bare_maze = address.mode is Mode.MAZE and not address.flags
        if not (is_bare_maze or (is_for_editor and address.argument)):
            return address
    return address_of(read_named(name, source, resource, in_view), in_view)


def forms_of(game: AnyGame) -> list[str]:
    return list(maze_formats.WRITERS if isinstance(game.puzzle, Maze) else ricochet_formats.WRITERS)


def write_source(game: AnyGame, form: str) -> tuple[str | bytes, list[str]]:
    """Also what the format has left out."""
    if isinstance(game.puzzle, Maze):
        return maze_formats.write_game(game, form), []
    written = ricochet_formats.write_game(game, form)
    return written, ricochet_formats.left_out(game, written)


def is_inline(argument: str) -> bool:
    """Whether a command's argument is itself an ID, a dump or a link."""
    is_link = codes.find(argument) or Address.find(argument)
    return bool(is_link) or game_id.is_in(argument) or dump.is_in(argument)


def _is_file(text: str) -> bool:
    """A file's comments may quote an address."""
    return maze_formats.is_in(text) or ricochet_formats.is_in(text)


def _shipped(address: Address, resource: Resource) -> AnyGame:
    """The puzzle at an address that holds no code."""
    match address.mode, address.argument:
        case Mode.CLASSIC, "":
            return Game.begin(Library(resource).classic())
        case Mode.MAZE, "":
            return Game.begin(maze_library.classic(resource))
        case Mode.LAB, "":
            return Game.begin(maze_library.FIRST_CONTEST.read(resource))
        case Mode.LEARN, step if step:
            return Game.begin(Library(resource).at("learn", step).puzzle)
        case Mode.DAILY, day if day:
            return Game.begin(Library(resource).at("daily", day).puzzle)
        case _, "":
            raise InputError(NOT_A_PUZZLE)
    raise InputError(codes.DAMAGED)
