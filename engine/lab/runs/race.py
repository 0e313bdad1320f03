"""The mice that have run on one maze, and their record in the saves. See docs/reference/formats.md.

Their tracks are kept, so another robot or contest needs no program to run again, unless it asked
about its robot.
"""

from string import ascii_uppercase
from typing import NamedTuple, Self, TypeAlias

from engine.errors import InputError
from engine.formats.shapes import shaped
from engine.formats.versions import DoesNotFitError, JsonFormat, Record, Version
from engine.lab.runs.recording import Recording
from engine.lab.timing.profiles import Profile
from engine.maze.mouse.track import LETTERS
from engine.messages import msg, recalled

MOST_ENTRIES = len(ascii_uppercase)  # Each entry is known by a letter.
LONGEST_TRACK = 50_000  # Without a limit, a mouse that laps for ever would fill the saves.


class RaceEntry(NamedTuple):
    key: str  # the program's ID, or a recording's own key
    name: str
    code: str  # its program's fingerprint; empty for a recording
    track: str
    fault: str
    seed: int | None = None  # A recording has none, and nor has an entry of version 1.
    robot: tuple[float, ...] = ()  # the figures that it planned for, if it asked about them

    @classmethod
    def of(cls, key: str, name: str, code: str, recording: Recording) -> Self:
        entry = cls(
            key, name, code, recording.track[:LONGEST_TRACK], recording.result.untimed.fault
        )
        if not code:
            return entry
        timing = recording.run.rules.timing
        robot = _figures(timing.profile) if timing and recording.has_asked_about_robot else ()
        return entry._replace(seed=recording.run.seed, robot=robot)

    def planned_for_another(self, robot: Profile) -> bool:
        return self.robot not in ((), _figures(robot))


Race: TypeAlias = tuple[RaceEntry, ...]


def with_entry(race: Race, entry: RaceEntry) -> Race:
    """Adds an entry. A mouse that runs again keeps its place, and so its letter and its colour."""
    return tuple(({each.key: each for each in race} | {entry.key: entry}).values())


def letter(index: int) -> str:
    return ascii_uppercase[index]


def _figures(robot: Profile) -> tuple[float, ...]:
    return tuple(robot.figures().values())


def _write_1(race: Race) -> Record:
    if any(entry.seed is not None or entry.robot for entry in race):
        raise DoesNotFitError("a seed or a robot needs a later version")
    return {"entries": [(e.key, e.name, e.code, e.track, e.fault) for e in race]}


def _read_1(record: Record) -> Race:
    entries = shaped(list[tuple[str, str, str, str, str]], record["entries"])
    return _checked(tuple(RaceEntry(*entry) for entry in entries))


def _write_2(race: Race) -> Record:
    return {"entries": race}


def _read_2(record: Record) -> Race:
    return _checked(shaped(tuple[RaceEntry, ...], record["entries"]))


def _checked(race: Race) -> Race:
    tracks = (entry.track for entry in race)
    if len(race) > MOST_ENTRIES or any(t[LONGEST_TRACK:] or set(t) - {*LETTERS} for t in tracks):
        raise InputError(msg("the race is damaged"))
    return tuple(entry._replace(fault=recalled(entry.fault)) for entry in race)


FORMAT = JsonFormat(msg("the race"), (Version(_read_1, _write_1), Version(_read_2, _write_2)))
