"""Reading, updating and writing the catalogues, with Babel."""

import io

from babel.messages import pofile
from babel.messages.catalog import Catalog

from tests.support import ROOT

FOLDER = ROOT / "languages"
HEADERS_KEPT = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
NOTE = "# The words of No Brakes. docs/languages.md says how to correct them."


def codes():
    return sorted(path.parent.name for path in FOLDER.glob("*/messages.po"))


def path_of(code):
    return FOLDER / code / "messages.po"


def read(code):
    if not path_of(code).exists():
        return Catalog(code)
    with path_of(code).open("rb") as file:
        return pofile.read_po(file, code, abort_invalid=True)


class LeanCatalog(Catalog):
    """It has no dates in its header, so it changes only when a message does."""

    @property
    def mime_headers(self):
        return [header for header in super().mime_headers if header[0] in HEADERS_KEPT]


def updated(old, template):
    """Returns the template's messages, with whatever translations the old catalogue has."""
    new = LeanCatalog(old.locale, header_comment=NOTE, fuzzy=False)
    for message in template:
        if not message.id:
            continue
        known = old.get(message.id, message.context)
        is_same = known is not None and known.id == message.id
        added = new.add(
            message.id,
            known.string if is_same else None,
            message.locations,
            auto_comments=message.auto_comments,
            user_comments=known.user_comments if is_same else (),
            context=message.context,
        )
        added.flags.discard("python-format")  # Babel takes any percent sign for a field.
    return new


def untranslated(catalogue):
    return [message.id for message in catalogue if not all(forms(message.string) or [""])]


def forms(text):
    """A message that counts has several."""
    return [text] if isinstance(text, str) else list(text or ())


def text_of(catalogue):
    file = io.BytesIO()
    pofile.write_po(file, catalogue, width=None)
    return file.getvalue().decode().rstrip("\n") + "\n"


def write(code, catalogue):
    path_of(code).parent.mkdir(exist_ok=True)
    path_of(code).write_text(text_of(catalogue), encoding="utf-8")
