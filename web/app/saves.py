"""What the page remembers. docs/formats.md describes the format.

Each section is one stored record. Every write reads the record afresh and changes one entry, so
two tabs do not undo each other's work.
"""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import StrEnum
from typing import TypeAlias, TypeVar

from engine.identity import fingerprint
from web.app.host import Storage

VERSION = 1
PREFIX = "nobrakes/"
ASIDE = PREFIX + "aside/"

CANNOT_SAVE = "This browser is not saving: its storage is full or blocked. Export from Settings."
WAS_DAMAGED = "Some saved data was damaged. It is kept aside, and an export will include it."
IS_NEWER = "Some saves are from a newer No Brakes. They are left alone, so this visit is not saved."

Entries: TypeAlias = dict[str, str]
T = TypeVar("T")


class Section(StrEnum):
    SETTINGS = "settings"
    GAMES = "games"
    BESTS = "bests"
    DAILIES = "dailies"
    DRAFTS = "drafts"
    MAZES = "mazes"
    PROGRAMS = "programs"


_SHAPES = {Section.BESTS: r"[0-9]{1,5}", Section.DAILIES: r"([0-9]{1,5} ){3}[01]"}


def parsed(text: str) -> object:
    """The value of some JSON, or None if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def checked_entries(section: Section, entries: object) -> Entries | None:
    if not isinstance(entries, dict) or not all(isinstance(v, str) for v in entries.values()):
        return None
    shape = _SHAPES.get(section)
    return None if shape and not all(re.fullmatch(shape, v) for v in entries.values()) else entries


class Saves:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._known: dict[Section, tuple[str | None, Entries]] = {}  # as last seen in storage
        self._unsaved: dict[Section, dict[str, str | None]] = {section: {} for section in Section}
        self._untouchable: set[Section] = set()
        self.warning = ""

    def entries(self, section: Section) -> Mapping[str, str]:
        """In order of last change."""
        stored, unsaved = self._stored(section), self._unsaved[section]
        if not unsaved:
            return stored
        kept = {key: value for key, value in stored.items() if key not in unsaved}
        return kept | {key: value for key, value in unsaved.items() if value is not None}

    def get(self, section: Section, key: str, default: str = "") -> str:
        return self.entries(section).get(key, default)

    def load(self, section: Section, key: str, read: Callable[[str], T]) -> T | None:
        """An entry as `read` makes it. If that raises ValueError, the entry is moved aside."""
        if (text := self.entries(section).get(key)) is None:
            return None
        try:
            return read(text)
        except ValueError:
            if not self.put_aside(f"{section}-{key}", text):
                self._untouchable.add(section)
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
        if section in self._untouchable:
            return
        entries = dict(self.entries(section))
        text = json.dumps({"version": VERSION, "entries": entries})
        try:
            self._storage.set(PREFIX + section, text)
        except OSError:
            self.warning = CANNOT_SAVE
            return
        self._known[section], self._unsaved[section] = (text, entries), {}
        if self.warning == CANNOT_SAVE and not any(self._unsaved.values()):
            self.warning = ""

    def put_aside(self, name: str, text: str) -> bool:
        try:
            self._storage.set(f"{ASIDE}{name}-{fingerprint(text)}", text)
        except OSError:
            self.warning = CANNOT_SAVE
            return False
        self.warning = WAS_DAMAGED
        return True

    def kept_aside(self) -> Entries:
        """Whatever is stored that this release could not read."""
        with suppress(OSError):
            left_alone = {PREFIX + section for section in self._untouchable}
            names = [n for n in self._storage.names() if n.startswith(ASIDE) or n in left_alone]
            return {name: self._storage.get(name) or "" for name in names}
        return {}

    def _stored(self, section: Section) -> Entries:
        try:
            text = self._storage.get(PREFIX + section)
        except OSError:
            self.warning, text = CANNOT_SAVE, None
        if section not in self._known or self._known[section][0] != text:
            self._known[section] = text, {} if text is None else self._read(section, text)
        return self._known[section][1]

    def _read(self, section: Section, text: str) -> Entries:
        record = parsed(text)
        fields = record if isinstance(record, dict) else {}
        version, entries = fields.get("version"), checked_entries(section, fields.get("entries"))
        self._untouchable.discard(section)
        if version == VERSION and entries is not None:
            return entries
        if isinstance(version, int) and version > VERSION:
            self._untouchable.add(section)
            self.warning = IS_NEWER
        elif self.put_aside(section, text):
            with suppress(OSError):  # so that the next visit does not warn again
                self._storage.set(PREFIX + section, json.dumps({"version": VERSION, "entries": {}}))
        else:
            self._untouchable.add(section)
        return {}
