"""How an entry is stored: as a record named `SECTION/KEY`, which holds `VERSION:TEXT`."""

from engine.formats.identity import fingerprint
from engine.saves import formats
from engine.saves.formats import Section

ASIDE = "aside/"  # What could not be used is kept under a name that begins with this.
DISPLACED = f"{ASIDE}displaced/"  # These are sound, but another version has taken their place.


def name(section: Section, key: str) -> str:
    return f"{section}/{key}"


def place_of(record_name: str) -> tuple[Section, str] | None:
    """Returns None if the record is not an entry of any section that this release knows."""
    section, _, key = record_name.partition("/")
    return (Section(section), key) if section in formats.SECTIONS else None


def aside_name(record_name: str, text: str) -> str:
    return f"{ASIDE}{record_name}-{fingerprint(text)}"


def displaced_name(section: Section, key: str, value: str) -> str:
    return f"{DISPLACED}{fingerprint(value)}/{name(section, key)}"


def place_of_displaced(record_name: str) -> tuple[Section, str] | None:
    return place_of(record_name.removeprefix(DISPLACED).partition("/")[2])


def write(section: Section, key: str, value: str) -> str:
    version, stored = formats.SECTIONS[section].write({key: value})
    return f"{version}:{stored[key]}"


def read(section: Section, key: str, text: str) -> str:
    number, _, stored = text.partition(":")
    is_number = number.isdecimal() and len(number) < 9
    version = formats.SECTIONS[section].version(int(number) if is_number else None)
    return version.read({key: stored})[key]
