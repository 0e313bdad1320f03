"""Showing a route that is not the player's own. It never touches their game, and takes no moves."""

from collections.abc import Callable
from typing import NamedTuple

from engine.game import Game
from engine.ricochet.board import Robot
from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.solver import Routes
from engine.ricochet.worker.jobs import Listed, Solve
from web.ricochet import words
from web.ricochet.board.portraits import move_chips
from web.ricochet.solver_client import SolverClient
from web.shell.host import Host
from web.shell.keys import key_map
from web.shell.screen import Item, Status

SECONDS_A_MOVE = 0.9
SECONDS_TO_RESUME = 0.2
ROUTE_KEYS = key_map(
    {",": "step_back", ".": "step_on", "p": "play_or_pause", "escape": "leave_replay"},
    {"[": "previous_route", "]": "next_route"},
)


class ReplayView(NamedTuple):
    moves: list[Item]
    is_playing: bool
    place: str  # its place in the list of routes, once that has been asked for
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

    def do_step_back(self) -> None:
        self._pause_at(lambda game: game.undo())

    def do_step_on(self) -> None:
        self._pause_at(lambda game: game.redo())

    def do_seek_replay(self, count: int) -> None:
        self._pause_at(lambda game: game.seek(count))

    def do_play_or_pause(self) -> None:
        was_playing = self._due is not None
        self._pause_at(lambda game: game if game.undone else game.restart())
        if self.game and not was_playing:
            self._due = self._host.now() + SECONDS_TO_RESUME

    def do_next_route(self) -> None:
        self._turn_to(self._index + 1)

    def do_previous_route(self) -> None:
        self._turn_to(self._index - 1)

    def do_leave_replay(self) -> None:
        self.game = self._due = None

    def tick(self, now: float) -> float | None:
        if self.game and self._wants_all and not self._all:
            job = Solve.of(self.game.puzzle, self.game.positions[0])._replace(lists_all=True)
            self._solver.want(job)
            if isinstance(answer := self._solver.answer(job), Listed):
                routes = answer.routes.routes or (self.game.restart().undone,)
                self._all = answer.routes._replace(routes=routes)
                self._turn_to(0)
        if self.game and self._due and now >= self._due:
            self.game = self.game.redo()
            self._due = now + SECONDS_A_MOVE if self.game.undone else None
        return self._due

    def view(self) -> ReplayView | None:
        if not self.game:
            return None
        place = words.route_place(self._index, self._all) if self._wants_all else ""
        has_others = bool(self._all and len(self._all.routes) > 1)
        is_playing, is_best = self._due is not None, self._friend is None
        return ReplayView(move_chips(self.game), is_playing, place, has_others, is_best)

    def status(self, *, is_in_play: bool) -> Status | None:
        """Returns nothing while the hint that opened the route has said all there is to say."""
        game, friend = self.game, self._friend
        if not game:
            return None
        if self._wants_all and not game.moves:
            return words.listed_route(self._index, self._all)
        if is_in_play and not game.moves and friend is None:
            return None
        return Status(words.replay_step(game, friend), seen=words.replay_seen(game, friend))

    def _pause_at(self, step: Callable[[RicochetGame], RicochetGame]) -> None:
        self.game, self._due = step(self.game) if self.game else None, None

    def _turn_to(self, index: int) -> None:
        """Shows one of all the best routes, or else asks for their list."""
        self._due = None
        if not (self.game and self._all):
            self._solver.try_again()
            self._wants_all = self._friend is None
            return
        self._index = index % len(self._all.routes)
        route = self._all.routes[self._index]
        self._select(route[0].robot)
        self.game = Game(self.game.puzzle, self.game.positions[:1], undone=route)
