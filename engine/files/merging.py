"""Adding an export's entries to the saves that are here."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.text import unused_name
from engine.lab.course import progress
from engine.lab.programs import program_record
from engine.ricochet.daily.results import OLD_HINT_COUNT, DailyResult
from engine.ricochet.friends import saved_parties
from engine.ricochet.learning.help_log import HelpLog
from engine.ricochet.learning.rating import Attempt
from engine.ricochet.rush import scores
from engine.saves.formats import LANGUAGE_KEY, OF_CLASSES, Entries, Section, parsed
from engine.saves.games import main_key
from engine.seeded_random import SeededRandom

ASSIGNMENTS = "lab/assignment/"  # Among the drafts, their keys begin with this.


class Merge(NamedTuple):
    """What an import does to one section. The two lists have a key for each whole thing."""

    changes: dict[str, str | None]  # None removes the entry.
    taken: list[str]
    # These are left out, since the player has other entries under the same keys.
    clashes: list[str]


def merged(
    section: Section, ours: Entries, theirs: Entries, random: SeededRandom, *, replace: bool
) -> Merge:
    """Where both sides have a game, a draft or a grade, ours is kept unless `replace` is true."""
    clashes: set[str] = set()
    offered: Iterable[tuple[str, str | None]]
    if section in (Section.GAMES, Section.DRAFTS):
        differing = {k for k, v in theirs.items() if k == main_key(k) and ours.get(k, v) != v}
        clashes = set() if replace else differing
        offered = _work(ours, theirs, differing, clashes)
    elif section in OF_CLASSES:
        differing = {key for key, value in theirs.items() if ours.get(key, value) != value}
        clashes = set() if replace else differing
        offered = ((key, value) for key, value in theirs.items() if key not in clashes)
    elif section is Section.MATCHES:
        offered = saved_parties.imported(ours, theirs).items()
    elif section is Section.PROGRAMS:
        offered = _programs(ours, theirs, random)
    else:
        offered = ((k, _joined(section, k, ours.get(k, v), v)) for k, v in theirs.items())
    changes = {key: value for key, value in offered if value != ours.get(key)}
    taken = _whole_things(section, changes)
    if section is Section.DRAFTS:
        taken = list({_first_version(key, theirs[key]) for key in taken})
    return Merge(changes, taken, _whole_things(section, clashes))


def _first_version(key: str, draft: str) -> str:
    """An assignment counts once, however many corrections of it there are."""
    record = parsed(draft) if key.startswith(ASSIGNMENTS) else None
    corrects = record.get("corrects") if isinstance(record, dict) else None
    return f"{ASSIGNMENTS}{corrects}" if corrects else key


def _whole_things(section: Section, keys: Iterable[str]) -> list[str]:
    """A game or a party has several entries, but counts once."""
    if section in (Section.PROGRAMS, *OF_CLASSES):  # Their keys hold names, with any spaces.
        return list(keys)
    if section is Section.MATCHES:
        return list({main_key(key) for key in keys})
    return [key for key in keys if key == main_key(key)]


def _work(
    ours: Entries, theirs: Entries, differing: set[str], clashes: set[str]
) -> Iterator[tuple[str, str]]:
    """A game's address, its fog and a draft's history go with it."""
    for key, value in theirs.items():
        main = main_key(key)
        if main not in clashes and (key not in ours or main not in ours or main in differing):
            yield key, value


def _joined(section: Section, key: str, ours: str, theirs: str) -> str:
    """Makes one entry of two: the better best, the earlier attempt, and all of the help."""
    match section:
        case Section.SETTINGS if key.startswith(OLD_HINT_COUNT):
            return max(ours, theirs, key=lambda count: (len(count), count))
        case Section.SETTINGS if key == LANGUAGE_KEY:  # The player may be unable to read theirs.
            return ours
        case Section.SETTINGS:
            return theirs
        case Section.BESTS:
            return min(ours, theirs, key=int)
        case Section.RUSHES:
            return scores.merged(key, ours, theirs)
        case Section.DAILIES:
            return DailyResult.read(ours).merged(DailyResult.read(theirs)).write()
        case Section.HELP:
            return HelpLog.read(ours).merged(HelpLog.read(theirs)).write()
        case Section.ATTEMPTS:
            return min(ours, theirs, key=lambda record: Attempt.read(record).ended_at)
        case Section.STEPS:
            return _step(ours, theirs)
    return ours


def _step(ours: str, theirs: str) -> str:
    read = progress.FORMAT.from_text
    try:
        return progress.FORMAT.as_text(read(ours).merged(read(theirs)))
    except InputError:  # One of them is damaged, or is from a later release.
        return ours


def _programs(ours: Entries, theirs: Entries, random: SeededRandom) -> Iterator[tuple[str, str]]:
    """A program whose name or ID is taken comes in as a copy."""
    own = []
    for name, text in ours.items():
        with suppress(InputError):
            own.append(program_record.read(name, text))
    names = {*ours, *theirs}
    for name, text in theirs.items():
        try:
            program = program_record.read(name, text)
        except InputError:  # The page puts it aside, or leaves it for a later release.
            if name not in ours:
                yield name, text
            continue
        namesakes = [other for other in own if other.name == name or other.id == program.id]
        if not namesakes:
            yield name, text
        elif all(other.bundle != program.bundle for other in own):
            copy = unused_name(name, names) if name in ours else name
            names.add(copy)
            yield copy, program_record.write(program._replace(id=program_record.new_id(random)))
