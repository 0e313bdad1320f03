"""Exporting the saves as one file, and importing one without losing what is here."""

import json
from collections.abc import Mapping
from typing import Any

from engine.errors import InputError
from engine.text import decode
from web.app import save_formats
from web.app.save_formats import Entries, Section
from web.app.saves import Saves, parsed

FILE_NAME = "nobrakes-saves.json"
MARK = "nobrakes-saves"
MAX_BYTES = 10_000_000  # more than a browser will store


def export(saves: Saves) -> bytes:
    version, sections = save_formats.EXPORT.write({s: dict(saves.entries(s)) for s in Section})
    record = {"format": MARK, "version": version, "sections": sections, "aside": saves.kept_aside()}
    return json.dumps(record, indent=1).encode()


def is_backup(content: str | bytes) -> bool:
    return f'"{MARK}"' in decode(content[:400])


def restore(saves: Saves, content: str | bytes) -> list[str]:
    """Nothing changes unless the whole file is sound. Returns the names of unknown sections."""
    record = _record(content)
    sections = save_formats.EXPORT.version(record.get("version")).read(record.get("sections"))
    for section, entries in sections.items():
        saves.update(section, _merged(section, saves.entries(section), entries))
    return [name for name in record["sections"] if name not in sections]


def _record(content: str | bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    text = decode(content).replace("\xa0", " ")
    record = parsed(text[max(text.find("{"), 0) :])
    if not isinstance(record, dict) or record.get("format") != MARK:
        raise InputError("it is not a whole export of No Brakes saves; it may be cut short")
    return record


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
