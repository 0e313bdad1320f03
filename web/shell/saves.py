"""What the page remembers.

Each entry is one stored record, so a change costs the same however much else is saved, and two tabs
do not undo each other's work.
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, TypeAlias, TypeVar

from engine.errors import InputError
from engine.formats.versions import Codec, NewerVersionError
from engine.saves import records
from engine.saves.formats import Entries, Problem, Section, Sections
from web.shell.host import Storage

# These hold results and things made. A setting or a new game is not worth a prompt or a warning.
WORK = tuple(s for s in Section if s not in (Section.SETTINGS, Section.GAMES, Section.HELP))
MOST_READ_SINGLY = 1000  # For more entries than this, it is quicker to read the whole section.

Changes: TypeAlias = Mapping[str, str | None]  # None removes the entry.
T = TypeVar("T")


class _SectionCopy:
    """As much of a section as this tab has read."""

    def __init__(self) -> None:
        self.entries: Entries = {}
        self.is_whole = False
        # A later release stored these entries, so changes to them last only for the visit.
        self.newer_keys: set[str] = set()
        self.summaries: dict[object, Any] = {}
        self.watchers: list[Callable[[str], object]] = []

    def set(self, key: str, value: str | None) -> None:
        self.entries.pop(key, None)
        if value is not None:
            self.entries[key] = value
        self.summaries.clear()
        for watcher in self.watchers:
            watcher(key)


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._copies = {section: _SectionCopy() for section in Section}
        self._problem: Problem | None = None
        self.has_unseen_displaced = False  # The page points to Saved games until that is opened.
        self._has_asked_to_persist = False
        self._is_fragile = storage.expires or storage.is_tied_to_path
        self._has_work = self._is_fragile and any(storage.all(records.name(s, "")) for s in WORK)
        storage.listen(self._catch_up)

    @property
    def problem(self) -> Problem | None:
        if self._storage.is_failing:
            return Problem.CANNOT_SAVE
        return self._problem or (Problem.DISPLACED if self.has_unseen_displaced else None)

    @property
    def is_work_at_risk(self) -> bool:
        """Whether the browser may clear or mislay something that the player would miss."""
        return self._is_fragile and (self._has_work or self._has_asked_to_persist)

    def get(self, section: Section, key: str, default: str = "") -> str:
        value = self._value(section, key)
        return default if value is None else value

    def load(self, section: Section, key: str, read: Callable[[str], T]) -> T | None:
        """Returns an entry as `read` makes it. One that `read` refuses is put out of sight."""
        if (text := self._value(section, key)) is None:
            return None
        try:
            return read(text)
        except ValueError as error:
            self._refuse(section, key, text, error)
            self._copies[section].set(key, None)
            return None

    def entries(self, section: Section) -> Mapping[str, str]:
        """Returns them in order of last change. It is the same object until the section changes."""
        return self.summary(section, _frozen)

    def summary(self, section: Section, make: Callable[[Mapping[str, str]], T]) -> T:
        """Returns what `make` makes of a section's entries, which is kept until they change."""
        copy = self._copies[section]
        if make not in copy.summaries:
            made = make(self._whole(section) if make is _frozen else self.entries(section))
            copy.summaries[make] = made
        summary: T = copy.summaries[make]
        return summary

    def everything(self) -> Sections:
        return {section: dict(self.entries(section)) for section in Section}

    def watch(self, section: Section, watcher: Callable[[str], object]) -> None:
        """`watcher` hears the key of each entry that changes, in this tab or in another."""
        self._copies[section].watchers.append(watcher)

    def put(self, section: Section, key: str, value: str | None) -> None:
        """None removes the entry."""
        self.update(section, {key: value})

    def update(self, section: Section, changes: Changes) -> None:
        self.update_together({section: changes})

    def update_together(
        self, changes: Mapping[Section, Changes], beside: Changes = MappingProxyType({})
    ) -> None:
        """Either all of the changes are stored, with the records `beside` them, or none is."""
        written = dict(beside)
        for section, entries in changes.items():
            written |= self._change(section, entries)
        if written:
            self._storage.write(written)

    def note_damage(self) -> None:
        self._problem = Problem.DAMAGED

    def kept_aside(self) -> Entries:
        """Returns whatever is stored that this release could not use."""
        newer = (records.name(s, key) for s in Section for key in self._copies[s].newer_keys)
        return self._storage.all(records.ASIDE) | {n: self._storage.get(n) or "" for n in newer}

    def _change(self, section: Section, changes: Changes) -> dict[str, str | None]:
        """Changes this tab's copy, and returns the records to write."""
        copy = self._copies[section]
        if len(changes) > MOST_READ_SINGLY:
            self._whole(section)
        before = {key: self._value(section, key) for key in changes}
        if before == changes:
            return {}
        written: dict[str, str | None] = {}
        for key, value in changes.items():
            copy.set(key, value)
            if key in copy.newer_keys:
                continue
            if value is not None:
                written[records.name(section, key)] = records.write(section, key, value)
            elif before[key] is not None:
                written[records.name(section, key)] = None
        if section in WORK and any(changes.values()) and not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            self._storage.persist()
        return written

    def _value(self, section: Section, key: str) -> str | None:
        copy = self._copies[section]
        if key in copy.entries or copy.is_whole or key in copy.newer_keys:
            return copy.entries.get(key)
        value = self._read(section, key, self._storage.get(records.name(section, key)))
        if value is not None:
            copy.entries[key] = value
        return value

    def _whole(self, section: Section) -> Entries:
        copy, prefix = self._copies[section], records.name(section, "")
        if not copy.is_whole:
            for name, text in self._storage.all(prefix).items():
                key = name.removeprefix(prefix)
                value = copy.entries.pop(key, None)  # It goes back in its place in the order.
                if value is None and key not in copy.newer_keys:
                    value = self._read(section, key, text)
                if value is not None:
                    copy.entries[key] = value
            copy.is_whole = True
        return copy.entries

    def _read(self, section: Section, key: str, text: str | None) -> str | None:
        if text is None:
            return None
        try:
            return records.read(section, key, text)
        except InputError as error:
            self._refuse(section, key, text, error)
            return None

    def _refuse(self, section: Section, key: str, text: str, error: ValueError) -> None:
        """Damaged text is moved aside. A later release's stays where it is."""
        name = records.name(section, key)
        if isinstance(error, NewerVersionError):
            self._problem = Problem.NEWER
            self._copies[section].newer_keys.add(key)
        else:
            self.note_damage()
            self._storage.write({records.aside_name(name, text): text, name: None})

    def _catch_up(self, names: Sequence[str]) -> None:
        """Another tab has changed these records."""
        for name in names:
            if (place := records.place_of(name)) is None:
                continue
            section, key = place
            self._copies[section].newer_keys.discard(key)
            self._copies[section].set(key, self._read(section, key, self._storage.get(name)))


def _frozen(entries: Mapping[str, str]) -> Mapping[str, str]:
    return MappingProxyType(dict(entries))


class Entry(Generic[T]):
    """One saved value. The saves are its only owner, so what another tab does shows at once."""

    def __init__(self, saves: Saves, section: Section, key: str, codec: Codec[T]) -> None:
        self._saves, self._section, self._key, self._codec = saves, section, key, codec
        self._known: tuple[str, T | None] = "", None

    @property
    def value(self) -> T | None:
        if (text := self._saves.get(self._section, self._key)) != self._known[0]:
            self._known = text, self._saves.load(self._section, self._key, self._codec.read)
        return self._known[1]

    def put(self, value: T | None) -> None:
        self._known = "" if value is None else self._codec.write(value), value
        self._saves.put(self._section, self._key, self._known[0] or None)
