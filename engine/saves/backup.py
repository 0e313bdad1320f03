"""The saves as one file, and adding such a file to the saves that are here."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from engine.addresses import Mode
from engine.errors import InputError
from engine.formats.text import check_length, decode, unused_name
from engine.lab.programs import program_record
from engine.ricochet.daily.results import DailyResult
from engine.ricochet.friends import saved_matches
from engine.ricochet.learning.help_log import HelpLog
from engine.ricochet.learning.rating import Attempt
from engine.saves import formats
from engine.saves.formats import Entries, Section, Sections, parsed
from engine.saves.games import main_key
from engine.saves.places import OLD_HINT_COUNT, ROBOTS
from engine.seeded_random import SeededRandom

FILE_NAME = "nobrakes-saves.json"
MARK = "nobrakes-saves"
MAX_BYTES = 10_000_000  # more than a browser will store


class Kind(Enum):
    """Of the things that an import counts."""

    GAME = auto()
    BEST = auto()
    DAILY = auto()
    ATTEMPT = auto()
    MATCH = auto()
    HELP = auto()
    DRAFT = auto()
    TABLE = auto()
    COMPARISON = auto()
    ASSIGNMENT = auto()
    CLASS = auto()
    RACE = auto()
    ROBOT = auto()
    MAZE = auto()
    PROGRAM = auto()
    SETTING = auto()


class Backup(NamedTuple):
    sections: Sections
    unknown: list[str]  # the names of sections from a later release


class Merge(NamedTuple):
    """Of one section."""

    changes: dict[str, str | None]  # None removes the entry
    taken: Counter[Kind]
    clashes: Counter[Kind]  # left out, since there is another in the same place


@dataclass(frozen=True)
class Report:
    """What an import took, and what it did not."""

    unlisted: int  # games whose addresses are not known
    taken: Counter[Kind] = field(default_factory=Counter)
    clashes: Counter[Kind] = field(default_factory=Counter)
    no_room: Counter[Kind] = field(default_factory=Counter)


_KINDS = {
    Section.SETTINGS: Kind.SETTING,
    Section.GAMES: Kind.GAME,
    Section.BESTS: Kind.BEST,
    Section.DAILIES: Kind.DAILY,
    Section.DRAFTS: Kind.DRAFT,
    Section.MAZES: Kind.MAZE,
    Section.PROGRAMS: Kind.PROGRAM,
    Section.HELP: Kind.HELP,
    Section.ATTEMPTS: Kind.ATTEMPT,
    Section.MATCHES: Kind.MATCH,
}
_DRAFT_KINDS: dict[str, Kind] = {
    Mode.TABLE: Kind.TABLE,
    Mode.REFEREE: Kind.TABLE,
    Mode.COMPARE: Kind.COMPARISON,
    Mode.ASSIGNMENT: Kind.ASSIGNMENT,
    Mode.CLASS: Kind.CLASS,
    Mode.CONTEST: Kind.RACE,
    ROBOTS: Kind.ROBOT,
}


def write(sections: Sections, aside: Entries) -> bytes:
    version, stored = formats.EXPORT.write(sections)
    record = {"format": MARK, "version": version, "sections": stored, "aside": aside}
    return json.dumps(record, indent=1).encode()


def is_backup(content: str | bytes) -> bool:
    return f'"{MARK}"' in decode(content[:400])


def read(content: str | bytes) -> Backup:
    check_length(content, MAX_BYTES)
    text = decode(content).replace("\xa0", " ")
    record = parsed(text[max(text.find("{"), 0) :])
    if not isinstance(record, dict) or record.get("format") != MARK:
        raise InputError("it is not an export of No Brakes saves, or else it is cut short")
    sections = formats.EXPORT.version(record.get("version")).read(record.get("sections"))
    return Backup(sections, [name for name in record["sections"] if name not in sections])


def merged(
    section: Section, ours: Entries, theirs: Entries, random: SeededRandom, *, replace: bool
) -> Merge:
    """Of two games or drafts ours is kept, unless `replace`."""
    clashes: set[str] = set()
    offered: Iterable[tuple[str, str | None]]
    if section in (Section.GAMES, Section.DRAFTS):
        differing = {k for k, v in theirs.items() if k == main_key(k) and ours.get(k, v) != v}
        clashes = set() if replace else differing
        offered = _work(ours, theirs, differing, clashes)
    elif section is Section.MATCHES:
        offered = saved_matches.imported(ours, theirs).items()
    elif section is Section.PROGRAMS:
        offered = _programs(ours, theirs, random)
    else:
        offered = ((k, _joined(section, k, ours.get(k, v), v)) for k, v in theirs.items())
    changes = {key: value for key, value in offered if value != ours.get(key)}
    return Merge(changes, _counted(section, changes), _counted(section, clashes))


def _counted(section: Section, keys: Iterable[str]) -> Counter[Kind]:
    if section is Section.PROGRAMS:  # whose names may have spaces
        return Counter(Kind.PROGRAM for _ in keys)
    if section is Section.MATCHES:
        return Counter(Kind.MATCH for _ in set(map(main_key, keys)))
    modes = ("/".join(key.split("/")[:2]) for key in keys if key == main_key(key))
    return Counter(_DRAFT_KINDS.get(mode, _KINDS[section]) for mode in modes)


def _work(
    ours: Entries, theirs: Entries, differing: set[str], clashes: set[str]
) -> Iterator[tuple[str, str]]:
    """A game's address, its fog and a draft's history go with it."""
    for key, value in theirs.items():
        main = main_key(key)
        if main not in clashes and (key not in ours or main not in ours or main in differing):
            yield key, value


def _joined(section: Section, key: str, ours: str, theirs: str) -> str:
    """The better best, the earlier attempt, and all of the help."""
    match section:
        case Section.SETTINGS if key.startswith(OLD_HINT_COUNT):
            return max(ours, theirs, key=lambda count: (len(count), count))
        case Section.SETTINGS:
            return theirs
        case Section.BESTS:
            return min(ours, theirs, key=int)
        case Section.DAILIES:
            return DailyResult.read(ours).merged(DailyResult.read(theirs)).write()
        case Section.HELP:
            return HelpLog.read(ours).merged(HelpLog.read(theirs)).write()
        case Section.ATTEMPTS:
            return min(ours, theirs, key=lambda record: Attempt.read(record).ended_at)
    return ours


def _programs(ours: Entries, theirs: Entries, random: SeededRandom) -> Iterator[tuple[str, str]]:
    """One whose name or ID is taken comes in as a copy."""
    own = []
    for name, text in ours.items():
        with suppress(InputError):
            own.append(program_record.read(name, text))
    names = {*ours, *theirs}
    for name, text in theirs.items():
        try:
            program = program_record.read(name, text)
        except InputError:  # the page puts it aside, or leaves it for a later release
            yield from [] if name in ours else [(name, text)]
            continue
        namesakes = [other for other in own if other.name == name or other.id == program.id]
        if not namesakes:
            yield name, text
        elif all(other.bundle != program.bundle for other in own):
            copy = unused_name(name, names) if name in ours else name
            names.add(copy)
            yield copy, program_record.write(program._replace(id=program_record.new_id(random)))
