"""Compiling a catalogue from the text that translators edit to the form that gettext reads.

The standard library has only the reader of that form. The tests hold this module to Babel's result.
"""

import ast
import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

MAGIC_NUMBER = 0x950412DE
HEADER_BYTES = 28

_KEYWORD_AND_TEXT = re.compile(r'^(msg\S+) ((?:".*"\n?)+)', re.MULTILINE)
_PLACES = re.compile(r"^#: (.*)", re.MULTILINE)


class Entry(NamedTuple):
    places: list[str]  # the files that have the message
    context: str
    english: str
    plural: str
    translations: list[str]  # There is one for each of the language's plural forms.

    @property
    def key(self) -> str:
        return f"{self.context}\x04{self.english}" if self.context else self.english


def entries(source: str) -> Iterator[Entry]:
    """Reads a .po file. A message that has yet to be translated is left out, and stays English."""
    for block in re.split(r"\n\s*\n", source):
        texts = {
            keyword: ast.literal_eval(f"({lines})")
            for keyword, lines in _KEYWORD_AND_TEXT.findall(block)
        }
        translations = [text for keyword, text in texts.items() if keyword.startswith("msgstr")]
        if translations and all(translations):
            places = " ".join(_PLACES.findall(block)).split()
            context, plural = texts.get("msgctxt", ""), texts.get("msgid_plural", "")
            yield Entry(places, context, texts["msgid"], plural, translations)


def compiled(chosen: list[Entry]) -> bytes:
    """Writes a .mo file: two tables of lengths and offsets, and then the texts that they name."""
    chosen = sorted(chosen, key=lambda entry: entry.key)
    originals = [f"{e.key}\0{e.plural}" if e.plural else e.key for e in chosen]
    translations = ["\0".join(entry.translations) for entry in chosen]
    table_bytes = 8 * len(chosen)
    tables, texts = bytearray(), bytearray()
    for text in map(str.encode, originals + translations):
        tables += struct.pack("<2I", len(text), HEADER_BYTES + 2 * table_bytes + len(texts))
        texts += text + b"\0"
    header = (MAGIC_NUMBER, 0, len(chosen), HEADER_BYTES, HEADER_BYTES + table_bytes, 0, 0)
    return struct.pack("<7I", *header) + tables + texts
