"""The list of saved games."""

from dataclasses import dataclass

from engine.files import game_list
from engine.saves import games
from engine.saves.formats import Section
from web.app.core.actions import Action, DataAction, FollowUp, Go, Press
from web.app.core.context import Context
from web.app.core.view import Item
from web.words import files as words

PAGE_LENGTH = 20


class OpenGame(DataAction):
    key: str


class DeleteGame(DataAction):
    key: str


@dataclass(frozen=True)
class GamesView:
    games: list[Item]
    has_older: bool
    unlisted: str


class GamesDialog:
    def __init__(self, context: Context) -> None:
        self._context, self._saves, self._length = context, context.saves, PAGE_LENGTH
        host = context.host
        found = game_list.recovered_addresses(self._saves.everything(), host.resource, host.today())
        self._saves.update(Section.GAMES, found)

    def act(self, action: Action) -> FollowUp:
        match action:
            case Press.NEXT:
                self._length += PAGE_LENGTH
            case OpenGame(key):
                return Go(entry.address) if (entry := self._listed(key)) else None
            case DeleteGame(key):
                if entry := self._listed(key):
                    self._context.confirm(words.delete_game(entry))
                    self._saves.update(Section.GAMES, dict.fromkeys(games.all_keys(key)))
            case _:
                return action
        return None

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
