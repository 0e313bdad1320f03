"""Showing a route that is not the player's own. It never touches their game, and takes no moves."""

from collections.abc import Callable
from typing import NamedTuple

from engine.game import Game
from engine.ricochet.board import COLOURS, Robot
from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.solver import Routes
from web.app.core.actions import Action, DataAction, FollowUp, Press
from web.app.core.host import Host
from web.app.core.solver_client import SolverClient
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
    place: str  # in the list of routes, once that has been asked for
    has_others: bool
    is_best: bool


class RoutePlayer:
    def __init__(self, host: Host, solver: SolverClient, select: Callable[[Robot], object]) -> None:
        self._host, self._solver, self._select = host, solver, select
        self.game: RicochetGame | None = None
        self._due: float | None = None  # the time of the next move, unless it is paused
        self._wants_all, self._index = False, 0
        self._friend: str | None = None  # whose route it is, if it is not the solver's
        self._all: Routes | None = None

    def open(
        self,
        start: RicochetGame,
        route: tuple[Move, ...],
        *,
        plays: bool = False,
        friend: str | None = None,
    ) -> None:
        """It begins where `start` stands, and has none of its moves. An empty route closes it."""
        self.game = Game(start.puzzle, (start.position,), undone=route) if route else None
        self._due = self._host.now() + SECONDS_A_MOVE if plays and route else None
        self._wants_all, self._all, self._friend = False, None, friend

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
            case Press.NEXT_ROUTE | Press.PREVIOUS_ROUTE if game and self._all:
                step = 1 if action is Press.NEXT_ROUTE else -1
                game = self._listed(game, self._all, self._index + step)
            case Press.NEXT_ROUTE | Press.PREVIOUS_ROUTE:
                self._solver.try_again()
                self._wants_all = self._friend is None
            case Press.LEAVE:
                game = None
            case _:
                return action
        self.game, self._due = game, due
        return None

    def tick(self, now: float) -> float | None:
        if self.game and (listed := self._awaited_list(self.game)):
            self._all = listed._replace(routes=listed.routes or (self.game.restart().undone,))
            self.game, self._due = self._listed(self.game, self._all, 0), None
        if self.game and self._due and now >= self._due:
            self.game = self.game.redo()
            self._due = now + SECONDS_A_MOVE if self.game.undone else None
        return self._due

    def view(self) -> ReplayView | None:
        if not self.game:
            return None
        self._awaited_list(self.game)  # the solver works only on what each showing asks for
        place = words.route_place(self._index, self._all) if self._wants_all else ""
        has_others = bool(self._all and len(self._all.routes) > 1)
        is_playing, is_best = self._due is not None, self._friend is None
        return ReplayView(move_chips(self.game), is_playing, place, has_others, is_best)

    def status(self, *, is_in_play: bool) -> str:
        """Empty while the hint that opened the route has said all that there is to say."""
        if not self.game:
            return ""
        if self._wants_all and not self.game.moves:
            return words.listed_route(self._index, self._all)
        is_hinted = is_in_play and not self.game.moves and self._friend is None
        return "" if is_hinted else words.replay_step(self.game, self._friend)

    def _awaited_list(self, game: RicochetGame) -> Routes | None:
        is_awaited = self._wants_all and not self._all
        return self._solver.routes(game.puzzle, game.positions[0]) if is_awaited else None

    def _listed(self, game: RicochetGame, listed: Routes, index: int) -> RicochetGame:
        self._index = index % len(listed.routes)
        route = listed.routes[self._index]
        self._select(route[0].robot)
        return Game(game.puzzle, game.positions[:1], undone=route)


def move_chips(game: RicochetGame) -> list[Item]:
    """The moves around the current one. Undone moves stay, greyed, for a click to redo."""
    moves, played = game.moves + game.undone, len(game.moves)
    first = max(min(played - MOVES_LISTED // 2, len(moves) - MOVES_LISTED), 0)
    chips = []
    for count, move in enumerate(moves[first : first + MOVES_LISTED], first + 1):
        tone, label = COLOURS[move.robot] if count <= played else "", words.chip_label(count, move)
        chips.append(Item(words.chip(move), count, tone=tone, label=label, current=count == played))
    return chips
