"""The mice that have run on one maze, and their record in the saves. See docs/formats.md.

Only their tracks are kept, so another robot or contest needs no program to run again.
"""

from string import ascii_uppercase
from typing import NamedTuple, Self, TypeAlias

from engine.errors import InputError
from engine.formats.shapes import shaped
from engine.formats.versions import JsonFormat, Record, Version
from engine.lab.runs.recording import Recording
from engine.maze.mouse.track import LETTERS

MOST_ENTRIES = len(ascii_uppercase)  # Each entry is known by a letter.
LONGEST_TRACK = 50_000  # Without a limit, a mouse that laps for ever would fill the saves.


class RaceEntry(NamedTuple):
    key: str  # the program's ID, or a recording's own key
    name: str
    code: str  # its program's fingerprint; empty for a recording
    track: str
    fault: str

    @classmethod
    def of(cls, key: str, name: str, code: str, recording: Recording) -> Self:
        return cls(key, name, code, recording.track[:LONGEST_TRACK], recording.result.untimed.fault)


Race: TypeAlias = tuple[RaceEntry, ...]


def with_entry(race: Race, entry: RaceEntry) -> Race:
    """Adds an entry. A mouse that runs again keeps its place, and so its letter and its colour."""
    return tuple(({each.key: each for each in race} | {entry.key: entry}).values())


def letter(index: int) -> str:
    return ascii_uppercase[index]


def _write_1(race: Race) -> Record:
    return {"entries": race}


def _read_1(record: Record) -> Race:
    race = shaped(tuple[RaceEntry, ...], record["entries"])
    tracks = (entry.track for entry in race)
    if len(race) > MOST_ENTRIES or any(t[LONGEST_TRACK:] or set(t) - {*LETTERS} for t in tracks):
        raise InputError("the race is damaged")
    return race


FORMAT = JsonFormat("the race", (Version(_read_1, _write_1),))
