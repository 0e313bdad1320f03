"""The saves as one file, to export and to import."""

import json
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.text import check_length, decode
from engine.messages import msg
from engine.saves import formats, records
from engine.saves.formats import OF_CLASSES, RELEASED_CLASS, Entries, Section, Sections, parsed

FILE_NAME = "nobrakes-saves.json"
MARK = "nobrakes-saves"
MAX_BYTES = 250_000_000


class Backup(NamedTuple):
    sections: Sections
    unknown: list[str]  # the names of sections from a later release


def write(sections: Sections, aside: Entries) -> bytes:
    version, stored = formats.EXPORT.write(sections)
    record = {"format": MARK, "version": version, "sections": stored, "aside": aside}
    content = json.dumps(record, indent=1).encode()
    if len(content) > MAX_BYTES:
        raise InputError(
            msg(
                "the export would be over {limit} MB, which no import takes; leave out "
                "students' work, or discard a class first",
                limit=MAX_BYTES // 1000000,
            )
        )
    return content


def without_classes(sections: Sections, aside: Entries) -> tuple[Sections, Entries]:
    """Leaves out students' work, their grades and the hidden mazes, whether sound or damaged."""
    kept = {name: entries for name, entries in sections.items() if name not in OF_CLASSES}
    drafts = kept[Section.DRAFTS]
    kept[Section.DRAFTS] = {key: text for key, text in drafts.items() if key != RELEASED_CLASS}

    def is_of_a_class(name: str, text: str) -> bool:
        if name.removeprefix(records.ASIDE).startswith(OF_CLASSES):
            return True
        return RELEASED_CLASS in name or f'"{RELEASED_CLASS}"' in text

    return kept, {name: text for name, text in aside.items() if not is_of_a_class(name, text)}


def is_backup(content: str | bytes) -> bool:
    return f'"{MARK}"' in decode(content[:400])


def read(content: str | bytes) -> Backup:
    check_length(content, MAX_BYTES)
    text = decode(content).replace("\xa0", " ")
    record = parsed(text[max(text.find("{"), 0) :])
    if not isinstance(record, dict) or record.get("format") != MARK:
        raise InputError(msg("it is not an export of No Brakes saves, or else it is cut short"))
    sections = formats.EXPORT.version(record.get("version")).read(record.get("sections"))
    return Backup(sections, [name for name in record["sections"] if name not in sections])
