"""The list of saved games."""

from typing import NamedTuple

from engine.files import game_list
from engine.saves import games
from engine.saves.formats import Section
from web.files import words
from web.shell.actions import Dialog, Go
from web.shell.context import Context
from web.shell.screen import Item

PAGE_LENGTH = 20


class GamesView(NamedTuple):
    games: list[Item]
    has_older: bool
    unlisted: str


class GamesDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__("games")
        self._context, self._saves, self._length = context, context.saves, PAGE_LENGTH
        host = context.host
        found = game_list.recovered_addresses(self._saves.everything(), host.resource, host.today())
        self._saves.update(Section.GAMES, found)

    def do_show_older(self) -> None:
        self._length += PAGE_LENGTH

    def do_open_game(self, key: str) -> Go | None:
        return Go(entry.address) if (entry := self._listed(key)) else None

    def do_delete_game(self, key: str) -> None:
        if entry := self._listed(key):
            self._context.confirm(words.delete_game(entry))
            self._saves.update(Section.GAMES, dict.fromkeys(games.all_keys(key)))

    def view(self) -> GamesView:
        saved = self._saves.entries(Section.GAMES)
        keys = game_list.keys(saved, with_address=True)
        entries = filter(None, map(self._listed, keys[: self._length]))
        return GamesView(
            games=[Item(words.game_name(e), e.key, words.game_detail(e)) for e in entries],
            has_older=len(keys) > self._length,
            unlisted=words.unlisted(len(game_list.keys(saved, with_address=False))),
        )

    def _listed(self, key: str) -> game_list.ListedGame | None:
        return game_list.listed(
            key, self._saves.entries(Section.GAMES), self._context.host.resource
        )
