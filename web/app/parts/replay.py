"""Showing a route that is not the player's own. It never touches their game, and takes no moves."""

from types import MappingProxyType
from typing import NamedTuple, Self

from engine.game import Game
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.board import Robot
from engine.ricochet.rules import Move, RicochetGame
from web.app.core.actions import Action, DataAction, Press
from web.app.core.controls import Keys
from web.app.core.view import Item
from web.app.parts.board_view import move_chips

SECONDS_A_MOVE = 0.9
SECONDS_TO_START = 0.2

REPLAY_KEYS: Keys = MappingProxyType(
    {",": Press.STEP_BACK, ".": Press.STEP_ON, "p": Press.PLAY_OR_PAUSE, "escape": Press.LEAVE}
)


class SeekReplay(DataAction):
    count: int


class ReplayView(NamedTuple):
    moves: list[Item]
    is_playing: bool


class Replay(NamedTuple):
    game: RicochetGame
    due: float | None = None  # the time of the next move, unless it is paused

    @classmethod
    def of(
        cls, start: RicochetGame, route: tuple[Move, ...], playing_at: float | None
    ) -> Self | None:
        """It begins where `start` stands, and has none of its moves."""
        game: RicochetGame = Game(start.puzzle, (start.position,), undone=route)
        return cls(game, playing_at and playing_at + SECONDS_A_MOVE) if route else None

    def after(self, action: Action, now: float) -> Self | None:
        match action:
            case Press.STEP_BACK:
                return type(self)(self.game.undo())
            case Press.STEP_ON:
                return type(self)(self.game.redo())
            case SeekReplay(count):
                return type(self)(self.game.seek(count))
            case Press.PLAY_OR_PAUSE:
                game = self.game if self.game.undone else self.game.restart()
                return type(self)(game, None if self.due else now + SECONDS_TO_START)
        return None

    def at(self, now: float) -> Self:
        if self.due is None or now < self.due:
            return self
        game = self.game.redo()
        return type(self)(game, now + SECONDS_A_MOVE if game.undone else None)

    def scene(self, selected: Robot | None = None) -> Scene:
        game = self.game
        arrow = drawing.arrow(game.puzzle, game.position, game.undone[0]) if game.undone else ()
        return drawing.scene(game, selected, arrow)._replace(celebration=None)

    def view(self) -> ReplayView:
        return ReplayView(move_chips(self.game), self.due is not None)


def takes(action: Action) -> bool:
    return isinstance(action, SeekReplay) or action in REPLAY_KEYS.values()
