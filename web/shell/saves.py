"""What the page remembers.

Each section is one stored record. Every write reads the record afresh and changes one entry, so
two tabs do not undo each other's work.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Generic, TypeAlias, TypeVar

from engine.errors import InputError
from engine.formats.identity import fingerprint
from engine.formats.versions import Codec, NewerVersionError
from engine.saves import formats
from engine.saves.formats import Entries, Problem, Section, Sections, parsed
from web.shell.host import Storage

PREFIX = "nobrakes/"
ASIDE = PREFIX + "aside/"
# These hold results and things made. A setting or a new game is not worth a prompt or a warning.
WORK = frozenset(Section) - {Section.SETTINGS, Section.GAMES, Section.HELP}

Changes: TypeAlias = dict[str, str | None]  # None removes the entry.
T = TypeVar("T")


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # Each section's text is kept with its entries, to save parsing it again.
        self._known: dict[Section, tuple[str | None, Entries]] = {}
        self._unsaved: dict[Section, Changes] = {section: {} for section in Section}
        # What could be neither read nor put aside stays in storage as it is.
        self._untouchable: set[Section] = set()
        self._untouchable_keys: dict[Section, set[str]] = {section: set() for section in Section}
        self._has_asked_to_persist = False
        self.problem: Problem | None = None

    @property
    def is_work_at_risk(self) -> bool:
        """Whether the browser may clear something that the player would miss."""
        with suppress(OSError):
            names = self._storage.names() if self._storage.expires else []
            return any(PREFIX + section in names for section in WORK)
        return False

    def entries(self, section: Section) -> Mapping[str, str]:
        """Returns them in order of last change."""
        return _changed(self._stored(section), self._unsaved[section])

    def everything(self) -> Sections:
        return {section: dict(self.entries(section)) for section in Section}

    def get(self, section: Section, key: str, default: str = "") -> str:
        return self.entries(section).get(key, default)

    def load(self, section: Section, key: str, read: Callable[[str], T]) -> T | None:
        """Returns an entry as `read` makes it. One that `read` refuses is put out of sight."""
        if (text := self.entries(section).get(key)) is None:
            return None
        try:
            return read(text)
        except ValueError as error:
            if not self._may_replace(f"{section}-{key}", text, error):
                self._untouchable_keys[section].add(key)
            self.put(section, key, None)
            return None

    def put(self, section: Section, key: str, value: str | None) -> None:
        """None removes the entry."""
        self.update(section, {key: value})

    def update(self, section: Section, changes: Mapping[str, str | None]) -> None:
        now = self.entries(section)
        if all(now.get(key) == value for key, value in changes.items()):
            return
        self._unsaved[section] |= changes
        unsaved, untouchable = self._unsaved[section], self._untouchable_keys[section]
        allowed = {key: value for key, value in unsaved.items() if key not in untouchable}
        if section in self._untouchable or not allowed:
            return
        try:
            self._write(section, _changed(self._stored(section), allowed))
        except OSError:
            self.problem = Problem.CANNOT_SAVE
            return
        self._unsaved[section] = {key: unsaved[key] for key in untouchable & unsaved.keys()}
        if self.problem == Problem.CANNOT_SAVE and not any(self._unsaved.values()):
            self.problem = None

    def update_if_room(self, section: Section, changes: Changes) -> bool:
        """What does not fit is dropped, or it would keep every later change from being saved."""
        unsaved, problem = dict(self._unsaved[section]), self.problem
        self.update(section, changes)
        if self.problem is not Problem.CANNOT_SAVE or problem is Problem.CANNOT_SAVE:
            return True
        self._unsaved[section], self.problem = unsaved, problem
        return False

    def kept_aside(self) -> Entries:
        """Returns whatever is stored that this release could not read."""
        left_alone = {
            PREFIX + section
            for section in Section
            if section in self._untouchable or self._untouchable_keys[section]
        }
        with suppress(OSError):
            names = [n for n in self._storage.names() if n.startswith(ASIDE) or n in left_alone]
            return {name: self._storage.get(name) or "" for name in names}
        return {}

    def _stored(self, section: Section) -> Entries:
        try:
            text = self._storage.get(PREFIX + section)
        except OSError:
            self.problem, text = Problem.CANNOT_SAVE, None
        if section not in self._known or self._known[section][0] != text:
            self._known[section] = text, {} if text is None else self._read(section, text)
        return self._known[section][1]

    def _read(self, section: Section, text: str) -> Entries:
        record = parsed(text)
        fields = record if isinstance(record, dict) else {}
        self._untouchable.discard(section)
        try:
            version = formats.SECTIONS[section].version(fields.get("version"))
            return version.read(fields.get("entries"))
        except InputError as error:
            if self._may_replace(section, text, error):
                with suppress(OSError):  # The next visit then does not warn again.
                    self._write(section, {})
            else:
                self._untouchable.add(section)
            return {}

    def _write(self, section: Section, entries: Entries) -> None:
        version, stored = formats.SECTIONS[section].write(entries)
        text = json.dumps({"version": version, "entries": stored})
        self._storage.set(PREFIX + section, text)
        self._known[section] = text, entries
        if entries and section in WORK and not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            self._storage.persist()

    def _may_replace(self, name: str, text: str, error: ValueError) -> bool:
        """Puts a copy of damaged text aside, and returns whether that worked. Newer text stays."""
        if isinstance(error, NewerVersionError):
            self.problem = Problem.NEWER
            return False
        try:
            self._storage.set(f"{ASIDE}{name}-{fingerprint(text)}", text)
        except OSError:
            self.problem = Problem.CANNOT_SAVE
            return False
        self.problem = Problem.DAMAGED
        return True


def _changed(entries: Entries, changes: Changes) -> Entries:
    if not changes:
        return entries
    kept = {key: value for key, value in entries.items() if key not in changes}
    return kept | {key: value for key, value in changes.items() if value is not None}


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
