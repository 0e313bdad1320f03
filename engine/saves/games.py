"""A game in progress as the saves hold it. None of this spelling may change."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from engine.game import Game
from engine.identity import Identity
from engine.text import whole_number
from engine.versions import Codec

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])


class Notation(NamedTuple):
    """One game's way of naming its puzzles and spelling its moves."""

    identity: Callable[[Any], Identity]
    write_moves: Callable[[Iterable[Any]], str]
    read_moves: Callable[[str], Iterable[Any]]

    def keys(self, given: Game[Any, Any, Any], *, in_fog: bool) -> tuple[str, str]:
        """Of the best at a game's puzzle, and of the game in progress."""
        identity = self.identity(given.puzzle)
        identity = identity.in_fog() if in_fog else identity
        return identity.key, identity.game_key(self.write_moves(given.moves))

    def codec(self, given: GameT) -> Codec[GameT]:
        def read(record: str) -> GameT:
            moves = self.read_moves(record.partition(":")[2])
            return type(given).begin(given.puzzle).play(*moves).seek(moves_played(record))

        return Codec(read, lambda g: f"{len(g.moves)}:{self.write_moves(g.moves + g.undone)}")


def moves_played(record: str) -> int:
    return whole_number(record.partition(":")[0], "a number")


def address_key(game_key: str) -> str:
    """Of the address that opens the game."""
    return f"{game_key} address"


def seen_key(game_key: str) -> str:
    """Of the squares seen in fog."""
    return f"{game_key} seen"


def dealt_key(game_key: str) -> str:
    """Of what Endless knew of the puzzle when it dealt it."""
    return f"{game_key} dealt"


def main_key(key: str) -> str:
    """An entry whose key has a second word belongs with the entry that the first word names."""
    return key.partition(" ")[0]


def all_keys(game_key: str) -> tuple[str, ...]:
    return game_key, address_key(game_key), seen_key(game_key)
