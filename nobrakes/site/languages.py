"""The two files of each language but English: a small one for the loader, and a zip for Python."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from engine.formats.archives import zipped
from engine.locales import ENGLISH
from engine.messages import LANGUAGE_NAME, said
from engine.translation.catalogue import TEMPLATES, TRANSLATIONS, Catalogue
from nobrakes.files import DATA
from nobrakes.site import Files, catalogues, unzipped, warm_up

FOLDER = "languages"


class Languages(NamedTuple):
    names: dict[str, str]  # Each is filed under its code, and is in its own language.
    files: Files


def sources() -> dict[str, str]:
    """Returns the text of each catalogue, by its language's code."""
    paths = sorted((DATA / FOLDER).glob("*/messages.po"))
    return {path.parent.name: path.read_text(encoding="utf-8-sig") for path in paths}


def built(catalogue_texts: Mapping[str, str], code_zip: bytes) -> Languages:
    """`code_zip` has the Python that reads a catalogue."""
    names, files = {"en": said(LANGUAGE_NAME, ENGLISH)}, {}
    for code, source in catalogue_texts.items():
        entries = list(catalogues.entries(source))
        for_python = python_files(entries)
        catalogue = Catalogue(for_python.__getitem__)
        for_loader = {
            "messages": {e.key: e.translations[0] for e in entries if _is_in(e, (".html", ".js"))},
            "warmUp": warm_up.tables(catalogue),
        }
        names[code] = said(LANGUAGE_NAME, catalogue)
        files[f"{FOLDER}/{code}.json"] = warm_up.as_json(for_loader)
        files[f"{FOLDER}/{code}.zip"] = zipped(unzipped(code_zip) | for_python)
    return Languages(names, files)


def python_files(entries: list[catalogues.Entry]) -> Files:
    """The entry with no English is the header, which has the rule for plurals."""
    in_python = [entry for entry in entries if _is_in(entry, (".py",)) or not entry.english]
    # Only the engine's messages are ever stored, and so only they are recalled.
    templates = [
        (entry.context, entry.english, entry.plural)
        for entry in in_python
        if any(place.startswith("engine/") for place in entry.places)
    ]
    return {TRANSLATIONS: catalogues.compiled(in_python), TEMPLATES: json.dumps(templates).encode()}


def _is_in(entry: catalogues.Entry, suffixes: tuple[str, ...]) -> bool:
    return any(place.endswith(suffixes) for place in entry.places)
