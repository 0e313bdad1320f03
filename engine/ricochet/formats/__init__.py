"""Every way to write a Ricochet puzzle down, told apart by content."""

from collections.abc import Callable
from types import MappingProxyType

from engine import codes
from engine.errors import InputError, quoted
from engine.game import Game
from engine.ricochet.formats import board_txt, dump, game_id, link, puzzle_file
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.text import clean, listed

WRITERS: MappingProxyType[str, Callable[[RicochetGame], str]] = MappingProxyType(
    {
        "link": link.write,
        "puzzle": puzzle_file.write,
        "board": lambda game: board_txt.write(game.puzzle),
        "id": lambda game: game_id.write(game.puzzle),
        "dump": lambda game: dump.write(game.puzzle),
    }
)


def read_puzzle(source: str | bytes) -> Puzzle:
    """A puzzle from a share code, our own file, a board.txt, a game ID or a dump."""
    return read_game(source).puzzle


def write_puzzle(puzzle: Puzzle, form: str) -> str:
    """A puzzle as a 'link', 'puzzle', 'board', 'id' or 'dump'. Raises if it does not fit."""
    return write_game(Game.begin(puzzle), form)


def read_game(source: str | bytes) -> RicochetGame:
    text = clean(source)
    if puzzle_file.is_in(text):
        return puzzle_file.read(text)
    if dump.is_in(text):
        return Game.begin(dump.read(text))
    if not board_txt.is_in(text):  # whose comments may quote an ID or a link
        if codes.find(text):
            return link.read_code(text)
        if game_id.is_in(text):
            return Game.begin(game_id.read(text))
    return Game.begin(board_txt.read(text))


def write_game(game: RicochetGame, form: str) -> str:
    if form not in WRITERS:
        choices = listed(list(WRITERS), "or")
        raise InputError(f"a Ricochet puzzle can be written as {choices}, not {quoted(form)}")
    return WRITERS[form](game)


def left_out(game: RicochetGame, written: str) -> list[str]:
    """What a written game has lost. None of it changes how the puzzle plays."""
    copy = read_game(written)
    losses = {
        "title": copy.puzzle.title != game.puzzle.title,
        "targets' own marks": not set(game.puzzle.board.targets) <= set(copy.puzzle.board.targets),
        "moves": copy.moves != game.moves,
    }
    return [what for what, is_lost in losses.items() if is_lost]


def is_in(text: str) -> bool:
    """Whether clean text looks like a Ricochet puzzle, though it may be a broken one."""
    return any(form.is_in(text) for form in (puzzle_file, dump, board_txt, game_id))
