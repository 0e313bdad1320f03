"""A game in progress, and the player's best at it."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from engine.addresses import Address, Flag
from engine.errors import InputError
from engine.formats.notation import GameT, Notation
from engine.saves import games
from engine.saves.formats import Section
from web.shell.actions import Say
from web.shell.context import Context
from web.shell.games import words
from web.shell.keys import UNDOING, key_map
from web.shell.saves import Entry
from web.shell.screen import Item, Status, Win

GAME_KEYS = key_map(UNDOING, {"s": "restart", "h": "hint", "w": "say_where"})
NEXT_KEY = key_map({"enter": "next"})


class GameView(NamedTuple):
    is_won: bool
    can_undo: bool
    can_redo: bool
    versions: list[Item]  # other games that a link with moves leads to


def star_row(won: int) -> list[Item]:
    return [Item("", current=place < won) for place in range(words.MOST_STARS)]


def moves_stat(moves: int) -> Item:
    return Item(str(moves), detail=words.moves_label(moves))


def best_stat(best: int | None) -> Item:
    return Item(words.figure(best), detail=words.BEST, cells=(words.YOUR_BEST,))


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
    def began_with_moves(self) -> bool:
        return bool(self._given.moves)

    @property
    def best(self) -> int | None:
        return best_under(self._context, self._best_key)

    @property
    def beats_best(self) -> bool:
        """Whether the game is shorter than the best, as only a win that set none can be."""
        return self.best is None or len(self.game.moves) < self.best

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
        today = str(self._context.host.today())
        self._context.saves.put(Section.GAMES, games.day_key(self.key), today)

    def advance(self, game: GameT, *, was_shown: bool) -> None:
        """Saves the game after the player's own move, the only change that can set a best.

        `was_shown` says that the player has been shown a route, after which no win sets one.
        """
        self.change(game)
        if game.solved and not self._given.moves and not was_shown:
            best = min(len(game.moves), self.best or len(game.moves))
            self._context.saves.put(Section.BESTS, self._best_key, str(best))

    def delete(self) -> None:
        self._context.saves.update(Section.GAMES, dict.fromkeys(games.all_keys(self.key)))

    def do_undo(self) -> Say | None:
        return self._rewind(self.game.undo())

    def do_redo(self) -> Say | None:
        return self._rewind(self.game.redo())

    def do_seek(self, count: int) -> Say | None:
        return self._rewind(self.game.seek(count))

    def do_restart(self) -> Say | None:
        return self._rewind(self.game.restart())

    def do_restart_if_won(self) -> Say | None:
        return self.do_restart() if self.game.solved else None

    def win(self, verdict: str, stars: int | None, seen: str) -> Status:
        if self._given.moves:
            return Status(words.RECEIVED, words.win(self.game))
        return Status(verdict, words.win(self.game), words.stars(stars) if stars else "", seen=seen)

    def card(self, stars: int | None, figures: Sequence[Item], moment: Item | None = None) -> Win:
        """`stars` is None if the game has none, or none yet. A link's moves earn nothing."""
        headline = words.win_headline(self.game)
        if self._given.moves:
            return Win(headline)
        shown = [] if stars is None else star_row(stars)
        return Win(headline, shown, figures, [moment] if moment else [])

    def stats(self, fewest: Item | None) -> list[Item]:
        played, best = moves_stat(len(self.game.moves)), best_stat(self.best)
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
        return GameView(game.solved, bool(game.moves), bool(game.undone), versions)

    def _rewind(self, game: GameT) -> Say | None:
        if game.moves == self.game.moves:
            return None
        self.change(game)
        return None if game.solved else Say(words.moves_played(game), seen="")

    def _list(self) -> None:
        """Saves the game's address, which puts it among the saved games."""
        address = self._address.flagged(Flag.MINE) if self._given.moves else self._address
        self._context.saves.put(Section.GAMES, games.address_key(self.key), str(address))
