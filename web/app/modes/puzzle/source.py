"""What a source of puzzles gives the screen that plays them."""

from typing import NamedTuple, Protocol

from engine.addresses import Address
from engine.ricochet.rules import Move, RicochetGame
from web.app.core.actions import Action, FollowUp
from web.app.modes.puzzle.view import SourceView


class Rival(NamedTuple):
    name: str
    game: RicochetGame


class Framing(NamedTuple):
    """What a source has to say about the game as it stands."""

    view: SourceView
    subtitle: str
    in_play: str = ""  # in place of the report of the last move
    on_win: str = ""
    cue: Move | None = None
    rival: Rival | None = None  # once their route may be seen
    next_change: float | None = None  # by the clock alone


class Source(Protocol):
    address: Address
    game: RicochetGame  # as the address gives it
    greeting: str

    def act(self, action: Action, game: RicochetGame, /) -> FollowUp: ...

    def frame(self, game: RicochetGame, /) -> Framing: ...
