"""Every message in the sources."""

import re

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from tests.languages import markup
from tests.support import ROOT

KEYWORDS = {"msg": (1,), "msg_in": ((1, "c"), 2), "plural": (1, 2)}
EXTRACTORS = {".py": "python", ".js": "javascript", ".html": markup.extract}
CALL = re.compile(rb"(msg|msg_in|plural)\(")
NOTE = "Translators:"  # A comment that begins so goes into the catalogues.


def sources():
    in_folders = (path for top in ("engine", "web") for path in sorted((ROOT / top).rglob("*")))
    return [ROOT / "index.html", *(path for path in in_folders if path.suffix in EXTRACTORS)]


def template(paths):
    """A message's places have no line numbers, so that only a real change makes it stale."""
    catalogue = Catalog(project="No Brakes", charset="utf-8")
    for path in paths:
        if path.suffix != ".html" and not CALL.search(path.read_bytes()):
            continue
        found = extract_from_file(EXTRACTORS[path.suffix], path, KEYWORDS, [NOTE], None, True)
        for _, text, notes, context in found:
            place = (path.relative_to(ROOT).as_posix(), None)
            catalogue.add(text, None, [place], auto_comments=notes, context=context)
    return catalogue
