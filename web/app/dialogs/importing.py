"""Importing saves, and the dialog that says what came in and what did not."""

from dataclasses import dataclass

from engine.errors import located
from engine.files import game_list
from engine.formats.text import File
from engine.saves import backup
from engine.saves.formats import Section
from web.app.core.actions import Action, FollowUp, Press
from web.app.core.context import Context
from web.app.core.view import Item
from web.words import files as words


@dataclass(frozen=True)
class ImportedView:
    taken: str
    left_out: list[Item]
    has_clashes: bool


class ImportDialog:
    def __init__(self, context: Context, file: File) -> None:
        """Nothing changes unless the whole file is sound."""
        self._context, host = context, context.host
        with located(words.not_imported(file[0])):
            self._theirs, self._unknown = backup.read(file[1])
        games = self._theirs.setdefault(Section.GAMES, {})
        games |= game_list.recovered_addresses(self._theirs, host.resource, host.today())
        self._report = backup.Report(unlisted=len(game_list.keys(games, with_address=False)))
        self._take(replace=False)

    def act(self, action: Action) -> FollowUp:
        if action is not Press.REPLACE_OWN:
            return action
        self._context.confirm(words.replace_own(self._report.clashes))
        self._report.clashes.clear()
        self._report.no_room.clear()
        self._take(replace=True)
        return None

    def view(self) -> ImportedView:
        reasons = words.not_taken(self._report, self._unknown)
        taken = words.taken(self._report, self._context.saves.problem)
        return ImportedView(taken, [*map(Item, reasons)], bool(self._report.clashes))

    def _take(self, *, replace: bool) -> None:
        saves, random, report = self._context.saves, self._context.random, self._report
        for section, theirs in self._theirs.items():
            ours = dict(saves.entries(section))
            changes, taken, clashes = backup.merged(section, ours, theirs, random, replace=replace)
            has_fitted = saves.update_if_room(section, changes)
            (report.taken if has_fitted else report.no_room).update(taken)
            report.clashes.update(clashes)
