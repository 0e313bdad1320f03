"""Exporting the saves as one file, and importing one without losing what is here."""

import json
from collections.abc import Mapping

from engine.errors import InputError
from engine.text import decode
from web.app.saves import VERSION, Entries, Saves, Section, checked_entries, parsed

FILE_NAME = "nobrakes-saves.json"
MARK = "nobrakes-saves"
MAX_BYTES = 10_000_000  # more than a browser will store


def export(saves: Saves) -> bytes:
    sections = {section: saves.entries(section) for section in Section}
    record = {"format": MARK, "version": VERSION, "sections": sections, "aside": saves.kept_aside()}
    return json.dumps(record, indent=1).encode()


def is_backup(content: str | bytes) -> bool:
    return f'"{MARK}"' in decode(content[:400])


def restore(saves: Saves, content: str | bytes) -> None:
    """Nothing changes unless the whole file is sound."""
    for section, entries in _sections(content).items():
        saves.update(section, _merged(section, saves.entries(section), entries))


def _sections(content: str | bytes) -> dict[Section, Entries]:
    if len(content) > MAX_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    text = decode(content).replace("\xa0", " ")
    record = parsed(text[max(text.find("{"), 0) :])
    if not isinstance(record, dict) or record.get("format") != MARK:
        raise InputError("it is not a whole export of No Brakes saves; it may be cut short")
    if record.get("version") != VERSION:
        raise InputError("it was exported by a newer No Brakes")
    found = record.get("sections")
    sections = {}
    for section in Section:
        entries = checked_entries(section, found.get(section)) if isinstance(found, dict) else None
        if entries is None:
            raise InputError(f"its {section} are damaged")
        sections[section] = entries
    return sections


def _merged(section: Section, ours: Mapping[str, str], theirs: Entries) -> Entries:
    """The entries to take from an import."""
    taken = {}
    for key, value in theirs.items():
        if key not in ours or section is Section.SETTINGS:
            taken[key] = value
        elif section is Section.BESTS:
            taken[key] = min(ours[key], value, key=int)
        elif section is Section.DAILIES:
            better, other = sorted([*map(int, day.split())] for day in (ours[key], value))
            taken[key] = " ".join(map(str, (*better[:-1], max(better[-1], other[-1]))))
        elif section is Section.PROGRAMS and value not in ours.values():
            taken[unused_name(key, ours.keys() | theirs.keys() | taken.keys())] = value
    return taken


def unused_name(name: str, used: set[str]) -> str:
    candidates = (f"{name} {number}" for number in range(2, len(used) + 3))
    return next(candidate for candidate in (name, *candidates) if candidate not in used)
