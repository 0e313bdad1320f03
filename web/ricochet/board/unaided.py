"""A board that is played against the clock, where no help is offered."""

from collections.abc import Callable

from engine.errors import InputError
from engine.ricochet.rules import Move, RicochetGame
from web.ricochet import words
from web.ricochet.board.in_play import BoardInPlay
from web.ricochet.board.robot_input import ROBOT_KEYS
from web.ricochet.wing import Ricochet
from web.shell.actions import Say
from web.shell.games import words as playing
from web.shell.keys import STEERING, UNDOING, key_map

UNAIDED_KEYS = key_map(STEERING, UNDOING, ROBOT_KEYS, {"s": "restart", "w": "say_where"})


class UnaidedBoard(BoardInPlay):
    def __init__(
        self,
        wing: Ricochet,
        current: Callable[[], RicochetGame],
        change: Callable[[RicochetGame], object],
    ) -> None:
        """`change` gets the game after each move or undo, and may refuse it."""
        super().__init__(wing, current)
        self._change = change

    def do_move_robot(self, move: Move) -> None:
        game = self.follow()
        if game.solved:
            raise InputError(playing.solved_already(game))
        self._change(game.play(move))
        self.robots.selected = move.robot

    def do_undo(self) -> Say | None:
        return self._rewind(self.follow().undo())

    def do_redo(self) -> Say | None:
        return self._rewind(self.follow().redo())

    def do_restart(self) -> Say | None:
        return self._rewind(self.follow().restart())

    def do_hint(self) -> None:
        raise InputError(words.NO_HELP)

    def _rewind(self, game: RicochetGame) -> Say | None:
        if game.moves == self.game.moves:
            return None
        self._change(game)
        return None if game.solved else Say(playing.moves_played(game), seen="")
