"""Showing a route that is not the player's own. It never touches their game, and takes no moves."""

from typing import NamedTuple

from engine.game import Game
from engine.ricochet.board import COLOURS
from engine.ricochet.rules import Move, RicochetGame
from web.app.core.actions import Action, DataAction, FollowUp, Press
from web.app.core.host import Host
from web.app.core.view import Item
from web.words import ricochet as words

SECONDS_A_MOVE = 0.9
SECONDS_TO_RESUME = 0.2
MOVES_LISTED = 40


class SeekReplay(DataAction):
    count: int


class ReplayView(NamedTuple):
    moves: list[Item]
    is_playing: bool


class RoutePlayer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.game: RicochetGame | None = None
        self._due: float | None = None  # the time of the next move, unless it is paused

    def open(self, start: RicochetGame, route: tuple[Move, ...], *, plays: bool = False) -> None:
        """It begins where `start` stands, and has none of its moves. An empty route closes it."""
        self.game = Game(start.puzzle, (start.position,), undone=route) if route else None
        self._due = self._host.now() + SECONDS_A_MOVE if plays and route else None

    def act(self, action: Action) -> FollowUp:
        game, due = self.game, None
        match action:
            case Press.STEP_BACK:
                game = game and game.undo()
            case Press.STEP_ON:
                game = game and game.redo()
            case SeekReplay(count):
                game = game and game.seek(count)
            case Press.PLAY_OR_PAUSE:
                game = game and (game if game.undone else game.restart())
                due = self._host.now() + SECONDS_TO_RESUME if game and not self._due else None
            case Press.LEAVE:
                game = None
            case _:
                return action
        self.game, self._due = game, due
        return None

    def tick(self, now: float) -> float | None:
        if self.game and self._due and now >= self._due:
            self.game = self.game.redo()
            self._due = now + SECONDS_A_MOVE if self.game.undone else None
        return self._due

    def view(self) -> ReplayView | None:
        return ReplayView(move_chips(self.game), self._due is not None) if self.game else None


def move_chips(game: RicochetGame) -> list[Item]:
    """The moves around the current one. Undone moves stay, greyed, for a click to redo."""
    moves, played = game.moves + game.undone, len(game.moves)
    first = max(min(played - MOVES_LISTED // 2, len(moves) - MOVES_LISTED), 0)
    chips = []
    for count, move in enumerate(moves[first : first + MOVES_LISTED], first + 1):
        tone, label = COLOURS[move.robot] if count <= played else "", words.chip_label(count, move)
        chips.append(Item(words.chip(move), count, tone=tone, label=label, current=count == played))
    return chips
