"""Every way to write a maze down, told apart by content."""

from collections.abc import Callable
from types import MappingProxyType

from engine import codes
from engine.errors import InputError, quoted
from engine.game import Game
from engine.maze.formats import blocks, drawn, link, num, packed
from engine.maze.model import Maze, MazeGame
from engine.maze.styles import as_blocks, as_walls
from engine.text import clean, listed

WRITERS: MappingProxyType[str, Callable[[MazeGame], str | bytes]] = MappingProxyType(
    {
        "link": link.write,
        "drawing": lambda game: drawn.write(as_walls(game.puzzle)),
        "narrow": lambda game: drawn.write(as_walls(game.puzzle), narrow=True),
        "num": lambda game: num.write(as_walls(game.puzzle)),
        "binary": lambda game: packed.write_binary(as_walls(game.puzzle)),
        "c-array": lambda game: packed.write_array(as_walls(game.puzzle)),
        "blocks": lambda game: blocks.write(as_blocks(game.puzzle)),
    }
)


def read_maze(source: str | bytes) -> Maze:
    """A maze from a share code, a block grid, a drawing, num, binary or a C array."""
    return read_game(source).puzzle


def write_maze(maze: Maze, form: str) -> str | bytes:
    """A maze in one of the `WRITERS`' formats: bytes for 'binary'. Raises if it does not fit."""
    return write_game(Game.begin(maze), form)


def read_game(source: str | bytes) -> MazeGame:
    if isinstance(source, bytes) and packed.is_binary(source):
        return Game.begin(packed.read_binary(source))
    text = clean(source)
    for is_in, read in (
        (packed.is_array, packed.read_array),
        (drawn.is_in, drawn.read),
        (num.is_in, num.read),
    ):
        if is_in(text):
            return Game.begin(read(text))
    if codes.find(text) and not blocks.is_in(text):  # whose comments may quote a link
        return link.read_code(text)
    return Game.begin(blocks.read(text))


def write_game(game: MazeGame, form: str) -> str | bytes:
    if form not in WRITERS:
        choices = listed(list(WRITERS), "or")
        raise InputError(f"a maze can be written as {choices}, not {quoted(form)}")
    return WRITERS[form](game)


def is_in(text: str) -> bool:
    """Whether clean text looks like a maze, though it may be a broken one."""
    return any(form.is_in(text) for form in (drawn, num, blocks)) or packed.is_array(text)
