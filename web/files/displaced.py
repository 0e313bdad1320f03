"""The other versions of games and drafts that a release 1.x has changed as well as this one."""

from engine.saves import records
from engine.saves.formats import Section
from web.files import words
from web.home.game_rows import GameRows
from web.shell.actions import Say
from web.shell.context import Context
from web.shell.screen import Item


class DisplacedWork:
    """The actions take the name of the record that holds the other version."""

    def __init__(self, context: Context) -> None:
        self._context, self._saves, self._storage = context, context.saves, context.host.storage

    def rows(self) -> list[Item]:
        rows = []
        for name, value in reversed(self._storage.all(records.DISPLACED).items()):
            if place := records.place_of_displaced(name):
                rows.append(self._row(*place, value)._replace(value=name))
        return rows

    def swap(self, name: str) -> Say | None:
        """The version in use is kept in its turn, so swapping again undoes this."""
        value, place = self._storage.get(name), records.place_of_displaced(name)
        if value is None or place is None:
            return None
        section, key = place
        beside: dict[str, str | None] = {name: None}
        if in_use := self._saves.get(section, key):
            beside[records.displaced_name(section, key, in_use)] = in_use
        self._saves.update_together({section: {key: value}}, beside)
        return Say(words.SWAPPED)

    def delete(self, name: str) -> None:
        self._context.confirm(words.DELETE_VERSION)
        self._saves.update_together({}, {name: None})

    def _row(self, section: Section, key: str, value: str) -> Item:
        if section is Section.GAMES and (row := self._context.kept(GameRows).row_with(key, value)):
            return row._replace(picture=None)
        return Item(words.name_of_work(section, key))
