"""A game in progress as text, and the keys that it is saved under. Neither may ever change."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from engine.formats.identity import Identity
from engine.formats.text import whole_number
from engine.formats.versions import Codec
from engine.game import Game
from engine.messages import msg

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])


class Notation(NamedTuple):
    """One game's way of naming its puzzles and spelling its moves."""

    identity: Callable[[Any], Identity]
    write_moves: Callable[[Iterable[Any]], str]
    read_moves: Callable[[str], Iterable[Any]]

    def keys(self, given: Game[Any, Any, Any], *, in_fog: bool) -> tuple[str, str]:
        """Returns the keys of the best result at a game's puzzle and of the game in progress."""
        identity = self.identity(given.puzzle)
        identity = identity.in_fog() if in_fog else identity
        return identity.key, identity.game_key(self.write_moves(given.moves))

    def codec(self, given: GameT) -> Codec[GameT]:
        def read(record: str) -> GameT:
            played, _, moves = record.partition(":")
            game = type(given).begin(given.puzzle).play(*self.read_moves(moves))
            return game.seek(whole_number(played, msg("a number")))

        return Codec(read, lambda g: f"{len(g.moves)}:{self.write_moves(g.moves + g.undone)}")
