"""Importing saves, and the dialog that says what came in and what did not."""

from dataclasses import dataclass

from engine.errors import located
from engine.saves import backup, game_list
from engine.saves.formats import Section
from web.app.core.actions import Action, File, FollowUp, Press
from web.app.core.context import Context
from web.words import files as words


@dataclass(frozen=True)
class ImportedView:
    taken: str
    is_stored: bool
    clashes: str
    unknown: str
    unlisted: str


class ImportDialog:
    def __init__(self, context: Context, file: File) -> None:
        """Nothing changes unless the whole file is sound."""
        self._context, host = context, context.host
        with located(words.not_imported(file[0])):
            self._theirs, self._unknown = backup.read(file[1])
        if addresses := game_list.recovered_addresses(self._theirs, host.resource, host.today()):
            self._theirs[Section.GAMES] |= addresses
        self._merge = self._take(replace=False)

    def act(self, action: Action) -> FollowUp:
        if action is not Press.REPLACE_OWN:
            return action
        self._context.confirm(words.replace_own(self._merge.clashes))
        replaced = self._take(replace=True)
        self._merge = replaced._replace(taken=self._merge.taken + replaced.taken)
        return None

    def view(self) -> ImportedView:
        games = self._theirs.get(Section.GAMES, {})
        is_stored = not self._context.saves.has_unsaved
        return ImportedView(
            taken=words.taken(self._merge.taken, is_stored=is_stored),
            is_stored=is_stored,
            clashes=words.clashes(self._merge.clashes),
            unknown=words.unknown_sections(self._unknown),
            unlisted=words.unlisted(len(game_list.keys(games, with_address=False))),
        )

    def _take(self, *, replace: bool) -> backup.Merge:
        saves = self._context.saves
        merge = backup.merged(
            saves.everything(), self._theirs, self._context.random, replace=replace
        )
        for section, changes in merge.changes.items():
            saves.update(section, changes)
        return merge
