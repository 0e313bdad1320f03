"""The list of saved games."""

from typing import NamedTuple

from engine.home import game_list
from engine.saves import games
from engine.saves.formats import Section
from web.files import words
from web.files.displaced import DisplacedWork
from web.home.game_rows import GameRows
from web.shell.actions import Dialog, Go, Say
from web.shell.context import Context
from web.shell.screen import Item

PAGE_LENGTH = 20


class GamesView(NamedTuple):
    games: list[Item]
    has_older: bool
    unlisted: str
    displaced: list[Item]


class GamesDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__("games")
        self._context, self._saves, self._length = context, context.saves, PAGE_LENGTH
        self._rows, host = context.kept(GameRows), context.host
        found = game_list.recovered_addresses(self._saves.everything(), host.resource, host.today())
        self._saves.update(Section.GAMES, found)
        self._displaced = DisplacedWork(context)
        self._saves.has_unseen_displaced = False

    def do_swap_version(self, name: str) -> Say | None:
        return self._displaced.swap(name)

    def do_delete_version(self, name: str) -> None:
        self._displaced.delete(name)

    def do_show_older(self) -> None:
        self._length += PAGE_LENGTH

    def do_open_game(self, key: str) -> Go | None:
        return Go(found[0].address) if (found := self._rows.get(key)) else None

    def do_delete_game(self, key: str) -> None:
        if found := self._rows.get(key):
            self._context.confirm(words.delete_game(found[0]))
            self._saves.update(Section.GAMES, dict.fromkeys(games.all_keys(key)))

    def view(self) -> GamesView:
        keys, saved = self._rows.keys(), self._saves.entries(Section.GAMES)
        return GamesView(
            games=[row for _, row in filter(None, map(self._rows.get, keys[: self._length]))],
            has_older=len(keys) > self._length,
            unlisted=words.unlisted(len(game_list.keys(saved, with_address=False))),
            displaced=self._displaced.rows(),
        )
