"""Showing a route that is not the player's own. It never touches their game."""

from engine.ricochet import drawing, text_game
from engine.ricochet.rules import Move, RicochetGame
from web.app.ricochet.views import game_scene, move_chips
from web.app.screen import Screen
from web.app.view import Panel, Scene

SECONDS_A_MOVE = 0.9


class DemonstratingScreen(Screen):
    demonstration: RicochetGame | None = None
    _next_move_at: float | None = None  # None while paused

    def demonstrate(self, start: RicochetGame, route: tuple[Move, ...], *, play: bool) -> None:
        self.demonstration = start.play(*route).seek(len(start.moves))
        self._next_move_at = self.shell.host.now() + SECONDS_A_MOVE if play else None

    def do_route_play(self) -> None:
        if self.demonstration and self.demonstration.solved:
            self.demonstration = self.demonstration.restart()
        self._next_move_at = None if self._next_move_at else self.shell.host.now() + 0.2

    def do_route_seek(self, count: str) -> None:
        self._next_move_at = None
        self._show_after(int(count))

    def do_route_step(self, by: str) -> None:
        if self.demonstration:
            self.do_route_seek(str(len(self.demonstration.moves) + int(by)))

    def do_route_close(self) -> None:
        self.demonstration = None
        self.shell.say("")

    def tick(self, now: float) -> float | None:
        otherwise = super().tick(now)
        if not self.demonstration or self._next_move_at is None:
            return otherwise
        if now >= self._next_move_at:
            self._show_after(len(self.demonstration.moves) + 1)
            self._next_move_at = None if self.demonstration.solved else now + SECONDS_A_MOVE
        return self._next_move_at

    def demonstration_panel(self) -> Panel:
        if not (shown := self.demonstration):
            return {}
        return {
            "route": move_chips(shown),
            "route_button": "Pause" if self._next_move_at else "Play",
            "has_move_list": False,
        }

    def demonstration_scene(self) -> Scene | None:
        if not (shown := self.demonstration):
            return None
        arrow = drawing.arrow(shown.puzzle, shown.position, shown.undone[0]) if shown.undone else ()
        return game_scene(shown, None, arrow)._replace(celebration=None)

    def _show_after(self, count: int) -> None:
        if self.demonstration:
            self.demonstration = shown = self.demonstration.seek(count)
            report = text_game.last_move_report(shown) if shown.moves else "The start."
            total = len(shown.moves + shown.undone)
            self.shell.say(f"Best route, {len(shown.moves)} of {total}. {report}")
