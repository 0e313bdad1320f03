"""Importing saves, and the dialog that says what came in and what did not."""

from collections import Counter
from typing import NamedTuple

from engine.errors import located
from engine.files import merging
from engine.formats.text import File
from engine.home import game_list
from engine.saves import backup
from engine.saves.formats import Section
from web.files import words
from web.shell.actions import Dialog
from web.shell.context import Context
from web.shell.screen import Item


class ImportedView(NamedTuple):
    taken: str
    left_out: list[Item]
    has_clashes: bool


class ImportDialog(Dialog):
    def __init__(self, context: Context, file: File) -> None:
        """Nothing changes unless the whole file is sound."""
        super().__init__("imported")
        self._context, host = context, context.host
        with located(words.not_imported(file[0])):
            self._theirs, self._unknown = backup.read(file[1])
        games = self._theirs.setdefault(Section.GAMES, {})
        games |= game_list.recovered_addresses(self._theirs, host.resource, host.today())
        self._unlisted = len(game_list.keys(games, with_address=False))
        self._taken = Counter[str]()  # This and the other counts are by noun.
        self._take(replace=False)

    def do_replace_own(self) -> None:
        self._context.confirm(words.replace_own(self._clashes))
        self._take(replace=True)

    def view(self) -> ImportedView:
        reasons = words.not_taken(self._clashes, self._unknown, self._unlisted)
        is_all_known = not self._clashes
        taken = words.taken(self._taken, self._context.saves.problem, is_all_known=is_all_known)
        return ImportedView(taken, [*map(Item, reasons)], bool(self._clashes))

    def _take(self, *, replace: bool) -> None:
        saves, random = self._context.saves, self._context.random
        self._clashes = Counter[str]()
        for section, theirs in self._theirs.items():
            merge = merging.merged(
                section, dict(saves.entries(section)), theirs, random, replace=replace
            )
            saves.update(section, merge.changes)
            if section is Section.SUBMISSIONS:  # They are counted by their grades.
                continue
            self._taken.update(words.noun(section, key) for key in merge.taken)
            self._clashes.update(words.noun(section, key) for key in merge.clashes)
