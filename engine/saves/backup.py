"""The saves as one file, to export and to import."""

import json
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.text import check_length, decode
from engine.saves import formats
from engine.saves.formats import Entries, Sections, parsed

FILE_NAME = "nobrakes-saves.json"
MARK = "nobrakes-saves"
MAX_BYTES = 10_000_000  # This is more than a browser will store.


class Backup(NamedTuple):
    sections: Sections
    unknown: list[str]  # the names of sections from a later release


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
