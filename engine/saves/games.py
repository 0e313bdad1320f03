"""A game in progress as the saves hold it. None of this spelling may change."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from engine.game import Game
from engine.text import whole_number

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])


class Notation(NamedTuple):
    write: Callable[[Iterable[Any]], str]
    read: Callable[[str], Iterable[Any]]


def write(notation: Notation, game: Game[Any, Any, Any]) -> str:
    return f"{len(game.moves)}:{notation.write(game.moves + game.undone)}"


def read(notation: Notation, start: GameT, record: str) -> GameT:
    whole = type(start).begin(start.puzzle).play(*notation.read(record.partition(":")[2]))
    return whole.seek(moves_played(record))


def moves_played(record: str) -> int:
    return whole_number(record.partition(":")[0], "a number")


def address_key(game_key: str) -> str:
    """Of the address that opens the game."""
    return f"{game_key} address"


def seen_key(game_key: str) -> str:
    """Of the squares seen in fog."""
    return f"{game_key} seen"


def main_key(key: str) -> str:
    """An entry whose key has a second word belongs with the entry that the first word names."""
    return key.partition(" ")[0]


def all_keys(game_key: str) -> tuple[str, ...]:
    return game_key, address_key(game_key), seen_key(game_key)
