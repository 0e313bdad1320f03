"""Bringing in the saves of releases 1.x, which kept each section as one record in localStorage.

A tab or a file with such a release may still be in use, and it reads its saves afresh at each move.
So they stay where they are for a month, and whatever it changes is brought in too. To tell what has
changed, each record is compared with the copy that was stored together with its entries. Nothing is
removed here because it is missing there, since a browser may have cleared localStorage alone.
"""

from collections.abc import Mapping
from importlib import import_module

from engine import wings
from engine.errors import InputError
from engine.saves import formats, records
from engine.saves.formats import Entries, Section
from web.shell.context import Context, Service

COPIES = "released/"  # Each of these records holds a time, a colon, and the text as it was then.
SECONDS_LEFT_IN_PLACE = 30 * 24 * 60 * 60


class ReleasedSaves(Service):
    def __init__(self, context: Context) -> None:
        self._context, self._saves = context, context.saves
        self._storage, self._released = context.host.storage, context.host.storage.released
        self._waiting: set[str] = (
            set()
        )  # These need the rules for merging, which have yet to arrive.
        for name in self._released.names():
            if not self._bring_in(name):
                self._remove_if_old(name)
        self._released.listen(self._bring_in)

    def tick(self, _now: float) -> None:
        if self._waiting and self._can_merge:
            for name in sorted(self._waiting):
                self._bring_in(name)

    @property
    def _can_merge(self) -> bool:
        return all(map(self._context.host.has_wing, wings.NEEDS[wings.FILES]))

    def _bring_in(self, name: str) -> bool:
        """Returns whether the record differed from its copy."""
        self._waiting.discard(name)
        text = self._released.get(name)
        copied = (self._storage.get(COPIES + name) or "").partition(":")[2]
        if not text or text == copied:
            return False
        beside: dict[str, str | None] = {COPIES + name: f"{int(self._context.host.now())}:{text}"}
        theirs = _entries(name, text)
        if theirs is None:
            if not name.startswith(records.ASIDE):
                self._saves.note_damage()
            aside = records.aside_name(name.removeprefix(records.ASIDE), text)
            self._saves.update_together({}, beside | {aside: text})
        else:
            self._take_changes(Section(name), _entries(name, copied), theirs, beside)
        return True

    def _take_changes(
        self,
        section: Section,
        before: Entries | None,
        theirs: Entries,
        beside: dict[str, str | None],
    ) -> None:
        """`before` is None the first time, when anything here is later than the released saves."""
        ours, known = self._saves.entries(section), before or {}
        changes: dict[str, str | None] = {}
        displaced: Entries = {}  # Both sides have changed these, and this is the earlier change.
        for key, value in theirs.items():
            if value == known.get(key):
                continue
            if key not in ours or ours[key] in (value, known.get(key)):
                changes[key] = value
            elif before is None:
                displaced[key] = value
            else:
                changes[key], displaced[key] = value, ours[key]
        if displaced and section is not Section.SETTINGS:
            if not self._can_merge:
                self._waiting.add(section)
                return
            merged, left_over = self._merged(section, {**ours, **changes}, displaced)
            changes |= merged
            for key in left_over:
                beside[records.displaced_name(section, key, displaced[key])] = displaced[key]
                self._saves.has_unseen_displaced = True
        self._saves.update_together({section: changes}, beside)

    def _merged(
        self, section: Section, later: Mapping[str, str | None], displaced: Entries
    ) -> tuple[dict[str, str | None], list[str]]:
        """Adds the displaced entries as an import would. Returns the changes, and what clashed."""
        entries = {key: value for key, value in later.items() if value is not None}
        merging = import_module("engine.files.merging")
        merge = merging.merged(section, entries, displaced, self._context.random, replace=False)
        return merge.changes, merge.clashes

    def _remove_if_old(self, name: str) -> None:
        """The copy has just been read back and found the same, and so its entries were stored."""
        copied_at = (self._storage.get(COPIES + name) or "")[:20].partition(":")[0]
        if copied_at and self._context.host.now() - int(copied_at) > SECONDS_LEFT_IN_PLACE:
            self._released.remove(name)
            self._storage.write({COPIES + name: None})


def _entries(name: str, text: str) -> Entries | None:
    """Returns None if the record is not a section that can be read."""
    record = formats.parsed(text)
    if name not in formats.SECTIONS or not isinstance(record, dict):
        return None
    try:
        version = formats.SECTIONS[Section(name)].version(record.get("version"))
        return version.read(record.get("entries"))
    except InputError:
        return None
