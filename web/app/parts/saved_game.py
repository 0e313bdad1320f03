"""A game in progress, and the player's best at it."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Generic, NamedTuple

from engine.addresses import Address, Flag
from engine.errors import InputError
from engine.formats.notation import GameT, Notation
from engine.saves import games
from engine.saves.formats import Section
from web.app.core.actions import Action, FollowUp, Press, Say, Seek
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.saves import Entry
from web.app.core.view import Item, Status
from web.words import playing as words

GAME_KEYS: Keys = MappingProxyType(
    {"z": Press.UNDO, "y": Press.REDO, "s": Press.RESTART, "h": Press.HINT, "w": Press.WHERE}
)


class GameView(NamedTuple):
    is_won: bool
    is_under_way: bool
    can_undo: bool
    can_redo: bool
    versions: list[Item]  # other games that a link with moves leads to


def best_under(context: Context, key: str) -> int | None:
    return int(context.saves.get(Section.BESTS, key, "0")) or None


class SavedGame(Generic[GameT]):
    """A link with moves always opens on them. A change goes to a copy, which sets no best."""

    def __init__(
        self, context: Context, address: Address, given: GameT, notation: Notation
    ) -> None:
        self._context, self._address, self._given = context, address, given
        self._best_key, self.key = notation.keys(given, in_fog=Flag.FOG in address.flags)
        self._entry = Entry(context.saves, Section.GAMES, self.key, notation.codec(given))
        self._shows_sender = bool(given.moves) and Flag.MINE not in address.flags
        if self._entry.value:
            self._list()

    @property
    def address(self) -> Address:
        is_copy = self._given.moves and not self._shows_sender
        return self._address._replace(flags=frozenset([Flag.MINE] if is_copy else []))

    @property
    def game(self) -> GameT:
        return self._given if self._shows_sender else self._entry.value or self._given

    @property
    def best(self) -> int | None:
        return best_under(self._context, self._best_key)

    def unsolved(self) -> GameT:
        if self.game.solved:
            raise InputError(words.solved_already(self.game))
        return self.game

    def change(self, game: GameT) -> None:
        own = self._entry.value
        if self._shows_sender and own and own.moves + own.undone != self._given.moves:
            self._context.confirm(words.REPLACE_TRY)
        self._shows_sender = False
        self._entry.put(game)
        self._list()

    def advance(self, game: GameT) -> None:
        """A change by the player's own move, which is the only kind that can set a best."""
        self.change(game)
        if game.solved and not self._given.moves:
            best = min(len(game.moves), self.best or len(game.moves))
            self._context.saves.put(Section.BESTS, self._best_key, str(best))

    def delete(self) -> None:
        self._context.saves.update(Section.GAMES, dict.fromkeys(games.all_keys(self.key)))

    def act(self, action: Action) -> FollowUp:
        game = self.game
        match action:
            case Press.UNDO:
                changed = game.undo()
            case Press.REDO:
                changed = game.redo()
            case Press.RESTART | Press.RESTART_IF_WON:
                changed = game.restart() if game.solved or action is Press.RESTART else game
            case Seek(count):
                changed = game.seek(count)
            case _:
                return action
        if changed.moves == game.moves:
            return None
        self.change(changed)
        return None if changed.solved else Say(words.moves_played(changed))

    def win(self, verdict: str, stars: int | None) -> Status:
        if self._given.moves:
            return Status(words.RECEIVED, words.win(self.game))
        return Status(verdict, words.win(self.game), words.stars(stars) if stars else "")

    def stats(self, fewest: Item | None) -> list[Item]:
        moves = len(self.game.moves)
        played = Item(str(moves), detail=words.moves_label(moves))
        best = Item(words.figure(self.best), detail=words.BEST, cells=(words.YOUR,))
        return [played, fewest, best] if fewest else [played, best]

    def view(self, code_of: Callable[[GameT], str]) -> GameView:
        game, sent = self.game, self._address._replace(flags=frozenset())
        versions = []
        if self._given.moves:
            versions.append(Item(words.OWN_GAME, sent._replace(argument=code_of(game.restart()))))
            if not self._shows_sender:
                versions.append(Item(words.SENDERS_GAME, sent))
            elif self._entry.value:
                versions.append(Item(words.OWN_TRY, sent.flagged(Flag.MINE)))
        is_under_way = bool(game.moves) and not game.solved
        return GameView(game.solved, is_under_way, bool(game.moves), bool(game.undone), versions)

    def _list(self) -> None:
        address = self._address.flagged(Flag.MINE) if self._given.moves else self._address
        self._context.saves.put(Section.GAMES, games.address_key(self.key), str(address))
