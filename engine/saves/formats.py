"""Every version of the stored saves and of their export. docs/reference/formats.md describes them.

To change what a section holds, add a version to it in `SECTIONS`, let the older readers fill in
what they lack, and add a version to `EXPORT` that names it.
"""

import json
import re
from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from types import MappingProxyType
from typing import Any, TypeAlias

from engine.errors import InputError
from engine.formats.versions import DoesNotFitError, Format, Version
from engine.messages import msg

Entries: TypeAlias = dict[str, str]

LANGUAGE_KEY = "language"  # It is among the settings.


class Section(StrEnum):
    SETTINGS = "settings"
    GAMES = "games"
    BESTS = "bests"
    DAILIES = "dailies"
    DRAFTS = "drafts"
    MAZES = "mazes"
    PROGRAMS = "programs"
    HELP = "help"
    ATTEMPTS = "attempts"
    MATCHES = "matches"
    CLASSES = "classes"
    GRADES = "grades"
    SUBMISSIONS = "submissions"
    RUSHES = "rushes"
    STEPS = "steps"


class Problem(Enum):
    CANNOT_SAVE = auto()
    DAMAGED = auto()
    NEWER = auto()
    DISPLACED = auto()


Sections: TypeAlias = dict[Section, Entries]

OF_CLASSES = Section.CLASSES, Section.GRADES, Section.SUBMISSIONS
RELEASED_CLASS = "lab/class"  # Releases 1.x kept their one class under this key, among the drafts.


def parsed(text: str) -> object:
    """Returns the value of some JSON, or None if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def texts(pattern: str = "") -> Version[Entries, Any]:
    """Entries stored just as the page uses them, each matching `pattern` if there is one."""

    def fits(value: object) -> bool:
        return isinstance(value, str) and (not pattern or bool(re.fullmatch(pattern, value)))

    def read(stored: object) -> Entries:
        if not isinstance(stored, dict) or not all(map(fits, stored.values())):
            raise InputError(msg("an entry is damaged"))
        return stored

    def write(entries: Entries) -> object:
        if not all(map(fits, entries.values())):
            raise DoesNotFitError("an entry needs a later version")
        return entries

    return Version(read, write)


def export_of(versions: Mapping[str, int]) -> Version[Sections, object]:
    """An export that holds these sections in these versions. Any of them may be absent."""

    def read(stored: object) -> Sections:
        if not isinstance(stored, dict):
            raise InputError(msg("its sections are damaged"))
        sections = {}
        for section in (Section(name) for name in versions if name in stored):
            try:
                sections[section] = version_of(section).read(stored[section])
            except InputError:
                raise InputError(msg("its {section} are damaged", section=section)) from None
        return sections

    def write(sections: Sections) -> object:
        if any(entries and section not in versions for section, entries in sections.items()):
            raise DoesNotFitError("a section needs a later version")
        return {s: version_of(s).write(entries) for s, entries in sections.items() if s in versions}

    def version_of(section: Section) -> Version[Entries, object]:
        return SECTIONS[section].version(versions[section])

    return Version(read, write)


_RESULT, _TIME = r"([0-9]{1,5} ){3}[01]", "[0-9]{1,12}"
_MARK = f"[a-z0-9-]+={_TIME}"
_IDEAS = (
    "alone|standing-blocker|blocker|clearing|goal-as-blocker|blocker-for-blocker|leapfrog|barrier"
)
_ATTEMPT = f"{_TIME} [01] [a-z0-9-]+( [0-9]{{1,4}}){{3}}( ({_IDEAS}))*"
SECTIONS = MappingProxyType(
    {
        Section.SETTINGS: Format("the settings", (texts(),)),
        Section.GAMES: Format("the games", (texts(),)),
        Section.BESTS: Format("the bests", (texts(r"[0-9]{1,5}"),)),
        Section.DAILIES: Format("the dailies", (texts(_RESULT), texts(f"{_RESULT}( {_TIME})?"))),
        Section.DRAFTS: Format("the drafts", (texts(),)),
        Section.MAZES: Format("the mazes", (texts(),)),
        Section.PROGRAMS: Format("the programs", (texts(),)),
        Section.HELP: Format("the help", (texts(f"{_MARK}( {_MARK})*"),)),
        Section.ATTEMPTS: Format("the attempts", (texts(_ATTEMPT),)),
        Section.MATCHES: Format("the matches", (texts(),)),
        Section.CLASSES: Format("the classes", (texts(),)),
        Section.GRADES: Format("the grades", (texts(),)),
        Section.SUBMISSIONS: Format("the submissions", (texts(),)),
        Section.RUSHES: Format("the rushes", (texts(r"[0-9]{1,3}|\{.*\}"),)),
        Section.STEPS: Format("the steps", (texts(),)),
    }
)
_FIRST = dict.fromkeys(("settings", "games", "bests", "dailies", "drafts", "mazes", "programs"), 1)
_SECOND = _FIRST | {"dailies": 2, "help": 1, "attempts": 1, "matches": 1}
_THIRD = _SECOND | {"classes": 1, "grades": 1, "submissions": 1}
_FOURTH = _THIRD | {"rushes": 1}
_FIFTH = _FOURTH | {"steps": 1}
EXPORT = Format(
    msg("the export"), tuple(map(export_of, (_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH)))
)
