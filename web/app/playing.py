"""What the screens that play a game have in common: undo, and keeping the game and its best."""

from abc import abstractmethod
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from engine.errors import InputError
from engine.game import Game
from engine.identity import Identity
from engine.text import counted, whole_number
from web.app.save_formats import Section
from web.app.screen import Screen
from web.app.view import Item, Panel

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])

GAMES_KEPT = 100
UNKNOWN = "–"


class GameScreen(Screen, Generic[GameT]):
    KEYS = MappingProxyType({"z": "undo", "y": "redo", "s": "restart", "h": "hint", "w": "where"})

    game: GameT
    identity: Identity

    @abstractmethod
    def spelled(self, moves: tuple[Any, ...]) -> str:
        """As the saves hold them, so this may never change."""

    @abstractmethod
    def replayed(self, start: GameT, moves: str) -> GameT:
        """The reverse of `spelled`."""

    @abstractmethod
    def verdict(self) -> str:
        """What to say of a win besides its length."""

    def resume(self, game: GameT, identity: Identity, greeting: str) -> None:
        """Take up a game where it was left.

        One that comes with moves is someone else's, and is saved apart from the player's own.
        """

        def read(record: str) -> GameT:
            played, _, moves = record.partition(":")
            return self.replayed(type(game).begin(game.puzzle), moves).seek(
                whole_number(played, "a number")
            )

        self.identity, self._slot = identity, identity.game_key(self.spelled(game.moves))
        self.change(self.shell.saves.load(Section.GAMES, self._slot, read) or game, greeting)

    def change(self, game: GameT, report: str) -> None:
        """Every change to the game in progress comes through here."""
        self.game = game
        self.shell.say(self.win_report() if game.solved else report)
        saves, moves = self.shell.saves, game.moves + game.undone
        record = f"{len(game.moves)}:{self.spelled(moves)}" if moves else None
        oldest = [
            key for key in list(saves.entries(Section.GAMES))[:-GAMES_KEPT] if key != self._slot
        ]
        saves.update(Section.GAMES, dict.fromkeys(oldest) | {self._slot: record})

    def advance(self, game: GameT, report: str) -> None:
        """A change by the player's own move, which is the only kind that can set a best."""
        if game.solved:
            self.record_win(game)
        self.change(game, report)

    def record_win(self, game: GameT) -> None:
        count = len(game.moves)
        self.shell.saves.put(Section.BESTS, self.identity.key, str(min(count, self.best or count)))

    @property
    def best(self) -> int | None:
        return int(self.shell.saves.get(Section.BESTS, self.identity.key, "0")) or None

    def win_report(self) -> str:
        return f"{self.game.result}. {self.verdict()}".strip()

    def best_stat(self) -> Item:
        return Item(str(self.best or UNKNOWN), detail="your best")

    def panel(self) -> Panel:
        return {
            "playing": True,
            "takes_commands": True,
            "won": self.game.solved,
            "can_undo": bool(self.game.moves),
            "can_redo": bool(self.game.undone),
            "can_hint": not self.game.solved,
        }

    def refuse_if_solved(self) -> None:
        if self.game.solved:
            raise InputError(f"{self.game.result} already. Undo or restart to play on.")

    def do_undo(self) -> None:
        self._rewind(self.game.undo(), "Undone.")

    def do_redo(self) -> None:
        self._rewind(self.game.redo(), "Redone.")

    def do_restart(self) -> None:
        self._rewind(self.game.restart(), "Back at the start.")

    def do_seek(self, count: str) -> None:
        self._rewind(self.game.seek(int(count)), "")

    def _rewind(self, game: GameT, report: str) -> None:
        if game.moves != self.game.moves:
            self.change(game, f"{report} {counted(len(game.moves), 'move')} played.".strip())
